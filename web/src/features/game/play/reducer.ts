// The game's reducer: a pure function that, as in Elm, returns the next state and an optional effect.

import type { Problem } from "../../../api/types";
import { boardId, contentsOf, isInPlay, isLoaded, type LoadedBoard } from "../board/board";
import { hasUnsent, isEmpty, nextMove, NO_INPUT } from "./input";
import { dropInput, receiveBoard, receiveGame, rejectAll, rejectWord } from "./reconcile";
import { expectedSource, isPractice, type Effect, type OpenRequest, type PlayAction, type PlayState, type Source } from "./state";
import { fillRow, press, wordsOnBoard } from "./typing";

interface Transition {
  state: PlayState;
  effect?: Effect;
}

/** Impure values, passed in so that the reducer stays pure. */
interface ReducerContext {
  /** Used if the action submits a word. */
  idempotencyKey: string;
  today: string;
}

/** An action that makes no sense in the current phase changes nothing. */
export function reducer(state: PlayState, action: PlayAction, context: ReducerContext): Transition {
  const step = applyAction(state, action, context);
  return step.effect ? step : sendNext(step.state);
}

function applyAction(state: PlayState, action: PlayAction, { idempotencyKey, today }: ReducerContext): Transition {
  const { board, phase, input } = state;
  const loading = phase === "load";
  const answered: PlayState = { ...state, phase: "idle", retryReason: null };
  switch (action.type) {
    case "open":
      return open(state, { source: action.source, rules: action.rules, date: today }, action.carriedLetters);
    case "reopen":
      // Do not reload if a word is queued: it was meant for the board under the old rules.
      return state.opened && !hasUnsent(input) ? load({ ...state, opened: { ...state.opened, rules: action.rules } }) : { state };
    case "playerLost":
      // If a request is in flight, its response will show whether the game is gone too.
      return phase === "idle" ? openForAnotherPlayer(state) : { state };
    case "refetch":
      return phase === "idle" && (isInPlay(board) || board.kind === "blank") ? refetch(state) : { state };
    case "key":
      return { state: press(state, action.key, idempotencyKey) };
    case "fillRow":
      return { state: fillRow(state, action.word) };
    case "pickDifficulty":
      if (board.kind !== "unbegun") return { state };
      // Going back to "idle" restarts a "begin" in flight, with the new difficulty.
      return { state: { ...state, board: { ...board, difficulty: action.difficulty }, phase: phase === "begin" ? "idle" : phase } };
    case "askForHint":
      return { state: isInPlay(board) && !state.hint && !hasUnsent(input) ? { ...state, hint: "pending", notice: null } : state };
    case "giveUp":
      return { state: isInPlay(board) ? { ...state, input: { ...input, typed: [], gaveUpAfter: wordsOnBoard(state).length }, notice: null } : state };

    case "retrying":
      return { state: { ...state, retryReason: action.retryReason } };
    case "catalogLoaded":
      return { state: { ...state, catalog: action.catalog, catalogIsFresh: true } };
    case "cachedBoardFound":
    case "fallbackBoardFound": {
      const isUnused = loading && board.kind === "blank" && isEmpty(input);
      return { state: isUnused ? { ...state, board: action.board, input: action.input, hint: action.hint } : state };
    }
    case "boardLoaded": {
      if (!loading) return { state };
      const intended = intendedSource(state, action.board, today);
      return intended ? load(state, intended) : { state: receiveBoard(answered, action) };
    }
    case "boardMissing":
      return { state: loading ? { ...dropInput(answered), board: action.board } : state };
    case "moveSucceeded": {
      if (phase === "idle" || loading || phase === "hint") return { state };
      // Dequeue by position, because the server may have normalized the word's spelling.
      const rest = phase === "guess" ? { ...input, entered: input.entered.slice(1) } : input;
      return { state: receiveGame({ ...answered, input: rest }, action.game) };
    }
    case "hintLoaded":
      return { state: phase === "hint" ? { ...answered, hint: action.hint } : state };
    case "requestFailed":
      return phase === "idle" ? { state } : handleProblem(state, action.problem, action.playerChanged);
  }
}

const request = (state: PlayState, effect: Effect): Transition => ({ state: { ...state, phase: effect.type }, effect });

/** Starts the next queued request, if none is in flight. */
function sendNext(state: PlayState): Transition {
  const { board, phase, input } = state;
  // A move cancels a pending hint, which would count against the player and come too late to help.
  const overtakesHint = hasUnsent(input) && state.hint === "pending";
  if (overtakesHint) return sendNext({ ...state, hint: null, phase: phase === "hint" ? "idle" : phase });
  // The board failed to load. Submitting a word retries.
  if (phase === "idle" && board.kind === "blank" && hasUnsent(input)) return load(state);
  if (phase !== "idle" || !isInPlay(board)) return { state };

  const effect = nextMove(board, input) ?? (state.hint === "pending" && nextForHint(board));
  return effect ? request({ ...state, retryReason: null }, effect) : { state };
}

function nextForHint(board: LoadedBoard): Effect {
  return board.kind === "unbegun" ? { type: "begin", board } : { type: "hint", gameId: board.game.id, row: board.game.history.length };
}

function open(state: PlayState, opened: OpenRequest, typed: string[] = []): Transition {
  const blank = { board: { kind: "blank" }, input: { ...NO_INPUT, typed }, hint: null, retryReason: null, notice: null } as const;
  return load({ ...state, ...blank, dropped: [], opened });
}

/** Asks the server for a board: by default, for the one that was opened. */
function load(state: PlayState, source = state.opened?.source): Transition {
  if (!state.opened || !source) return { state };
  return request(state, { type: "load", source, rules: state.opened.rules, catalog: state.catalogIsFresh ? state.catalog : null });
}

const sourceOf = (board: LoadedBoard): Source => (board.kind === "game" ? { kind: "game", id: board.game.id } : { kind: "puzzle", id: board.puzzle.id });

/**
 * Returns another source to load if the queued words were not meant for the board that loaded. That happens when midnight
 * passes during the load, or when the cached board on show was of a different game.
 */
function intendedSource({ board, input, opened }: PlayState, loaded: LoadedBoard, today: string): Source | null {
  if (!hasUnsent(input) || !opened) return null;
  if (isLoaded(board)) return boardId(board) === boardId(loaded) ? null : sourceOf(board);
  const expected = expectedSource(opened);
  const dateHasChanged = expected.kind === "date" && expected.date < today && expected.date < (contentsOf(loaded).puzzle_date ?? "");
  return dateHasChanged ? expected : null;
}

/** Refetches the board, or retries a failed load. */
const refetch = (state: PlayState) => (isLoaded(state.board) ? load(state, sourceOf(state.board)) : load({ ...state, notice: null }));

/** Reopens the board after the player has changed. A queued word returns to its row, unsent. */
function openForAnotherPlayer(state: PlayState): Transition {
  if (!state.opened) return { state };
  const { source } = state.opened;
  const { entered, typed } = state.input;
  // Opening practice would make a new player, which nobody has asked for.
  return open(state, { ...state.opened, source: isPractice(source) ? { kind: "frontPage" } : source }, entered[0]?.letters ?? typed);
}

function handleProblem(waiting: PlayState, problem: Problem, playerChanged: boolean): Transition {
  const state: PlayState = { ...waiting, phase: "idle", retryReason: null, hint: waiting.hint === "pending" ? null : waiting.hint };
  switch (problem.code) {
    case "game_not_found":
    case "puzzle_not_found":
      return playerChanged ? openForAnotherPlayer(state) : { state: { ...dropInput(state), board: { kind: "missing", what: "game" } } };
    case "wrong_turn":
    case "game_finished":
      return refetch(state);
    case "invalid_guess":
      // The operator may have replaced a daily's word with one of another length.
      return state.board.kind === "unbegun" ? refetch(rejectWord(state, problem)) : { state: rejectWord(state, problem) };
    default: {
      // A resignation queued behind a failed word stays. After any other failure it would be resent for ever.
      const wordFailed = state.input.entered.length > 0 && waiting.phase !== "load";
      return { state: wordFailed ? rejectWord(state, problem) : rejectAll(state, problem) };
    }
  }
}
