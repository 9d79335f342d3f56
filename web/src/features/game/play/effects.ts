// Carries out the machine's effects, turning each request's reply into an event.

import { askForHint, createGame, readGame, resign, sendGuess } from "../../../api/games";
import { readOffer } from "../../../api/languages";
import type { Call, Reply } from "../../../api/retry";
import { savedPlayer } from "../../../api/token";
import type { Game, Offer, Problem } from "../../../api/types";
import type { FilledBoard, UnbegunPuzzle } from "../board/board";
import { findBoard } from "./findBoard";
import { savedDraftFor, savedHintFor } from "./saved";
import type { Effect, ServerEvent } from "./state";

/** Returns the event that ends the effect. Events that come before that one are passed to `report`. */
export async function perform(effect: Effect, signal: AbortSignal, report: (event: ServerEvent) => void): Promise<ServerEvent> {
  const call: Call = { signal, onTrouble: (trouble) => report({ type: "trouble", trouble }) };
  const tokenAtStart = savedPlayer().token;

  function refused(problem: Problem): ServerEvent {
    return { type: "refused", problem, playerChanged: Boolean(tokenAtStart) && tokenAtStart !== savedPlayer().token };
  }

  function gameEvent({ value, problem }: Reply<Game>): ServerEvent {
    return problem ? refused(problem) : { type: "gameArrived", game: value };
  }

  switch (effect.type) {
    case "load": {
      const { value, problem } = await load(effect, call, (offer) => report({ type: "offerArrived", offer }));
      if (problem) return refused(problem);
      if (value.kind === "missing") return { type: "boardMissing", board: value };
      return { type: "boardArrived", board: value, savedDraft: savedDraftFor(value), savedHint: savedHintFor(value) };
    }
    case "begin":
      return gameEvent(await begin(effect.board, call));
    case "guess":
      return gameEvent(await sendGuess(effect.gameId, effect.word, effect.idempotencyKey, call));
    case "resign":
      return gameEvent(await giveUp(effect.board, call));
    case "read":
      return gameEvent(await readGame(effect.gameId, call));
    case "hint": {
      const { value, problem } = await askForHint(effect.gameId, call);
      return problem ? { type: "hintRefused", problem } : { type: "hintArrived", hint: value };
    }
  }
}

async function load({ source, rules, offer }: Extract<Effect, { type: "load" }>, call: Call, onOffer: (offer: Offer) => void) {
  async function freshOffer() {
    // If the list of languages is refused, a game can still be played with the server's defaults.
    const fresh = (await readOffer(call)).value ?? { languages: [], default_language: "en", max_attempts: [] };
    onOffer(fresh);
    return fresh;
  }

  const reply = await findBoard(source, rules, offer ?? (await freshOffer()), call);
  // The server may have been restarted with fewer languages or sizes since the offer was read.
  return reply.problem?.status === 400 ? findBoard(source, rules, await freshOffer(), call) : reply;
}

const begin = ({ puzzle, difficulty }: UnbegunPuzzle, call: Call) => createGame({ puzzle_id: puzzle.id, difficulty }, call);

async function giveUp(board: FilledBoard, call: Call): Promise<Reply<Game>> {
  if (board.kind === "game") return resign(board.game.id, call);
  const begun = await begin(board, call);
  return begun.problem ? begun : resign(begun.value.id, call);
}
