// The rules of the machine that plays a row. Everything here is pure: it touches no network, storage, clock or DOM.

import type { Problem } from "../../../api/types";
import { isFilled, isInPlay, type FilledBoard } from "../board/board";
import type { Rules } from "../rules";
import { dropInput, receiveBoard, receiveGame, refuse, refuseAll } from "./arrivals";
import { isEmpty, isUnsent, NO_INPUT } from "./input";
import { isPractice, type Effect, type Phase, type PlayEvent, type PlayState, type Source } from "./state";
import { fillRow, press, wordsOnBoard } from "./typing";

export interface Step {
  state: PlayState;
  effect?: Effect;
}

/**
 * Returns the state after an event, and the request to make. If the event enters a word, `freshKey` becomes its
 * idempotency key. An event that makes no sense in the current phase changes nothing.
 */
export function transition(state: PlayState, event: PlayEvent, freshKey: string): Step {
  const step = apply(state, event, freshKey);
  return step.effect ? step : sendNext(step.state);
}

function apply(state: PlayState, event: PlayEvent, freshKey: string): Step {
  const { board, phase, input } = state;
  const loading = phase === "loading";
  const answered: PlayState = { ...state, phase: "idle", trouble: null };
  switch (event.type) {
    case "open":
      return open(state, event.source, event.rules, event.carriedLetters);
    case "reopen":
      return state.opened ? load({ ...state, opened: { ...state.opened, rules: event.rules } }) : { state };
    case "playerLost":
      // If a request is on its way, its own reply will show whether the game is gone too.
      return phase === "idle" ? openForAnotherPlayer(state) : { state };
    case "catchUp":
      return phase === "idle" && (isInPlay(board) || board.kind === "blank") ? catchUp(state) : { state };
    case "key":
      return { state: press(state, event.key, freshKey) };
    case "fillRow":
      return { state: fillRow(state, event.word) };
    case "pickDifficulty":
      return { state: board.kind === "unbegun" ? { ...state, board: { ...board, difficulty: event.difficulty } } : state };
    case "askForHint":
      return { state: isInPlay(board) && !state.hint && !isUnsent(input) ? { ...state, hint: "coming", notice: null } : state };
    case "giveUp":
      return { state: isInPlay(board) ? { ...state, input: { ...input, typed: [], gaveUpAfter: wordsOnBoard(state).length }, notice: null } : state };

    case "trouble":
      return { state: { ...state, trouble: event.trouble } };
    case "offerArrived":
      return { state: { ...state, offer: event.offer, offerIsFresh: true } };
    case "boardRecalled":
    case "lastBoardRecalled": {
      if (!loading || board.kind !== "blank" || !isEmpty(input)) return { state };
      const recalled = { ...state, board: event.board, input: event.input, hint: event.hint };
      // The last board is now the tab's own game, so loading afresh finds it, and it is not swapped in mid-word.
      return event.type === "lastBoardRecalled" ? load(recalled) : { state: recalled };
    }
    case "boardArrived":
      return { state: loading ? receiveBoard(answered, event) : state };
    case "boardMissing":
      return { state: loading ? { ...dropInput(answered), board: event.board } : state };
    case "gameArrived": {
      if (phase === "idle" || loading || phase === "hinting") return { state };
      // The server may spell an accepted word otherwise than it was typed, so the word is not looked for on the board.
      const rest = phase === "guessing" ? { ...input, entered: input.entered.slice(1) } : input;
      return { state: receiveGame({ ...answered, input: rest }, event.game) };
    }
    case "hintArrived":
      return { state: phase === "hinting" ? { ...answered, hint: event.hint } : state };
    case "refused":
      return phase === "idle" ? { state } : receiveProblem(state, event.problem, event.playerChanged);
  }
}

const request = (state: PlayState, phase: Phase, effect: Effect): Step => ({ state: { ...state, phase }, effect });

/** Sends the next thing that the player has asked for, if the way is clear. */
function sendNext(state: PlayState): Step {
  const { board, phase, input } = state;
  // A move abandons a hint, which would otherwise be counted against a row that it could no longer help.
  const overtakesHint = isUnsent(input) && state.hint === "coming";
  if (overtakesHint) return sendNext({ ...state, hint: null, phase: phase === "hinting" ? "idle" : phase });
  // The board was refused, and entering a word is a way to ask again.
  if (phase === "idle" && board.kind === "blank" && isUnsent(input)) return load(state);
  if (phase !== "idle" || !isInPlay(board) || !(isUnsent(input) || state.hint === "coming")) return { state };

  const [word] = input.entered;
  const sending = { ...state, trouble: null };
  if (board.kind === "unbegun") return request(sending, "beginning", { type: "begin", board, firstWord: word });
  const { id: gameId, history } = board.game;
  if (word) return request(sending, "guessing", { type: "guess", gameId, word });
  if (input.gaveUpAfter !== null) return request(sending, "givingUp", { type: "resign", gameId, afterRows: input.gaveUpAfter });
  return request(sending, "hinting", { type: "hint", gameId, row: history.length });
}

function open(state: PlayState, source: Source, rules: Rules, typed: string[] = []): Step {
  const blank = { board: { kind: "blank" }, input: { ...NO_INPUT, typed }, hint: null, trouble: null, notice: null } as const;
  return load({ ...state, ...blank, dropped: [], opened: { source, rules } });
}

/** Asks the server for a board: by default, for the one that was opened. */
function load(state: PlayState, source = state.opened?.source): Step {
  if (!state.opened || !source) return { state };
  return request(state, "loading", { type: "load", source, rules: state.opened.rules, offer: state.offerIsFresh ? state.offer : null });
}

const sourceOf = (board: FilledBoard): Source => (board.kind === "game" ? { kind: "game", id: board.game.id } : { kind: "puzzle", id: board.puzzle.id });

/** Reads the board again. If it never loaded, that is tried again. */
const catchUp = (state: PlayState) => (isFilled(state.board) ? load(state, sourceOf(state.board)) : load({ ...state, notice: null }));

/** The board belonged to a player whom this browser no longer is. Its unplayed word stays in the row, and is not sent. */
function openForAnotherPlayer(state: PlayState): Step {
  if (!state.opened) return { state };
  const { source, rules } = state.opened;
  const { entered, typed } = state.input;
  // Opening practice would make a new player, which nobody has asked for.
  return open(state, isPractice(source) ? { kind: "frontPage" } : source, rules, entered[0]?.letters ?? typed);
}

function receiveProblem(waiting: PlayState, problem: Problem, playerChanged: boolean): Step {
  const state: PlayState = { ...waiting, phase: "idle", trouble: null, hint: waiting.hint === "coming" ? null : waiting.hint };
  switch (problem.code) {
    case "game_not_found":
    case "puzzle_not_found":
      return playerChanged ? openForAnotherPlayer(state) : { state: { ...dropInput(state), board: { kind: "missing", what: "game" } } };
    case "wrong_turn":
    case "game_finished":
      return catchUp(state);
    default: {
      // A refused word does not undo giving up after it. Any other refusal does, or it would be sent for ever.
      const wordWasRefused = state.input.entered.length > 0 && waiting.phase !== "loading";
      return { state: wordWasRefused ? refuse(state, problem) : refuseAll(state, problem) };
    }
  }
}
