// Runs the reducer's effects: makes each request, and turns its result into an action.

import { requestHint } from "../../../api/games";
import { fetchCatalog } from "../../../api/languages";
import type { CallOptions, RetryReason } from "../../../api/retry";
import { savedPlayer } from "../../../api/token";
import type { Catalog, Problem } from "../../../api/types";
import { cachedBoard, lastCachedGame } from "./cache";
import { fetchBoard } from "./fetchBoard";
import { sendMove } from "./moves";
import type { Effect, EffectAction } from "./state";
import { saveCatalog, savedCatalog, withSavedInput } from "./storage";

type Report = (action: EffectAction) => void;

/** Returns the effect's final action. Earlier ones, such as a retry or a cached board, go to `report`. */
export async function runEffect(effect: Effect, signal: AbortSignal, report: Report): Promise<EffectAction> {
  const call: CallOptions = { signal, onRetry: (retryReason) => report({ type: "retrying", retryReason }) };
  const tokenAtStart = savedPlayer().token;

  function failed(problem: Problem): EffectAction {
    return { type: "requestFailed", problem, playerChanged: Boolean(tokenAtStart) && tokenAtStart !== savedPlayer().token };
  }

  switch (effect.type) {
    case "load": {
      const { value, problem } = await load(effect, call, report);
      if (problem) return failed(problem);
      return value.kind === "missing" ? { type: "boardMissing", board: value } : { type: "boardLoaded", ...withSavedInput(value) };
    }
    case "begin":
    case "guess":
    case "resign": {
      const { value, problem } = await sendMove(effect, call);
      return problem ? failed(problem) : { type: "moveSucceeded", game: value };
    }
    case "hint": {
      const { value, problem } = await requestHint(effect.gameId, effect.row + 1, call);
      return problem ? failed(problem) : { type: "hintLoaded", hint: value };
    }
  }
}

/** The wait before showing the last game in place of an unreachable front page. One quick retry fits in it. */
const FALLBACK_DELAY_MS = 1000;

const EMPTY_CATALOG: Catalog = { languages: [], default_language: "en", max_attempts: [] };

async function load({ source, rules, catalog }: Extract<Effect, { type: "load" }>, plainCall: CallOptions, report: Report) {
  const cached = cachedBoard(source, rules);
  if (cached) report({ type: "cachedBoardFound", ...cached });

  function showLastGame() {
    const last = lastCachedGame();
    if (last) report({ type: "fallbackBoardFound", ...last });
  }

  function onRetry(retryReason: RetryReason) {
    plainCall.onRetry(retryReason);
    if (source.kind === "frontPage") setTimeout(showLastGame, FALLBACK_DELAY_MS);
  }
  const call = { ...plainCall, onRetry };

  async function refetchCatalog() {
    const { value } = await fetchCatalog(call);
    if (value) saveCatalog(value);
    // If the request fails, play on with the cached catalog or the server's defaults.
    const fresh = value ?? savedCatalog() ?? EMPTY_CATALOG;
    report({ type: "catalogLoaded", catalog: fresh });
    return fresh;
  }

  const reply = await fetchBoard(source, rules, catalog ?? (await refetchCatalog()), call);
  // A 400 may mean a stale catalog: the server may have restarted with fewer languages or sizes.
  return reply.problem?.status === 400 ? fetchBoard(source, rules, await refetchCatalog(), call) : reply;
}
