// Carries out the machine's effects, turning each request's reply into an event.

import { askForHint } from "../../../api/games";
import { readOffer } from "../../../api/languages";
import type { Call, Trouble } from "../../../api/retry";
import { savedPlayer } from "../../../api/token";
import type { Offer, Problem } from "../../../api/types";
import { findBoard } from "./findBoard";
import { sendMove } from "./moves";
import { recallBoard, recallLastGame } from "./recall";
import { savedOffer, saveOffer, withSavedInput } from "./saved";
import type { Effect, EffectEvent } from "./state";

type Report = (event: EffectEvent) => void;

/** Returns the event that ends the effect. Events that come before that one are passed to `report`. */
export async function perform(effect: Effect, signal: AbortSignal, report: Report): Promise<EffectEvent> {
  const call: Call = { signal, onTrouble: (trouble) => report({ type: "trouble", trouble }) };
  const tokenAtStart = savedPlayer().token;

  function refused(problem: Problem): EffectEvent {
    return { type: "refused", problem, playerChanged: Boolean(tokenAtStart) && tokenAtStart !== savedPlayer().token };
  }

  switch (effect.type) {
    case "load": {
      const { value, problem } = await load(effect, call, report);
      if (problem) return refused(problem);
      return value.kind === "missing" ? { type: "boardMissing", board: value } : { type: "boardArrived", ...withSavedInput(value) };
    }
    case "begin":
    case "guess":
    case "resign": {
      const { value, problem } = await sendMove(effect, call);
      return problem ? refused(problem) : { type: "gameArrived", game: value };
    }
    case "hint": {
      const { value, problem } = await askForHint(effect.gameId, effect.row + 1, call);
      return problem ? refused(problem) : { type: "hintArrived", hint: value };
    }
  }
}

/** This is long enough for the retry of one dropped request, which should not flash an old game. */
const STAND_IN_AFTER_MS = 1000;

const NO_OFFER: Offer = { languages: [], default_language: "en", max_attempts: [] };

async function load({ source, rules, offer }: Extract<Effect, { type: "load" }>, plainCall: Call, report: Report) {
  const recalled = recallBoard(source, rules);
  if (recalled) report({ type: "boardRecalled", ...recalled });

  function showLastGame() {
    const last = recallLastGame();
    if (last) report({ type: "lastBoardRecalled", ...last });
  }

  function onTrouble(trouble: Trouble) {
    plainCall.onTrouble(trouble);
    if (source.kind === "frontPage") setTimeout(showLastGame, STAND_IN_AFTER_MS);
  }
  const call = { ...plainCall, onTrouble };

  async function freshOffer() {
    const { value } = await readOffer(call);
    if (value) saveOffer(value);
    // If the list of languages is refused, a game can still be played with the last one, or with the server's defaults.
    const fresh = value ?? savedOffer() ?? NO_OFFER;
    report({ type: "offerArrived", offer: fresh });
    return fresh;
  }

  const reply = await findBoard(source, rules, offer ?? (await freshOffer()), call);
  // The server may have been restarted with fewer languages or sizes since the offer was read.
  return reply.problem?.status === 400 ? findBoard(source, rules, await freshOffer(), call) : reply;
}
