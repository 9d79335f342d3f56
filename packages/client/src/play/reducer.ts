// The game's reducer: a pure function that, as in Elm, returns the next state and an optional effect.

import { boardId, contentsOf, isInPlay, isLoaded, type MissingBoard } from "./board.ts";
import { hasUnsent, isEmpty, isQueued, nextMove, NO_INPUT } from "./input.ts";
import { dropInput, receiveBoard, receiveGame, receiveSaved, rejectAll, rejectWord, withNotPlayed } from "./reconcile.ts";
import { sourceOf, type Effect, type PlayAction, type PlayState } from "./state.ts";
import { press, scoredWords, withError, wordsOnBoard } from "./typing.ts";

interface Transition {
  state: PlayState;
  effect?: Effect;
}

/** Impure values, passed in so that the reducer stays pure. */
interface Context {
  /** A new idempotency key, for a word that the action enters. */
  key: string;
  /** The local date. */
  date: string;
  now: number;
}

/** How long Enter is refused after rows that were played elsewhere have appeared. */
const HOLD_MS = 1000;

/** An action that makes no sense in the current phase changes nothing. */
export function reducer(before: PlayState, action: PlayAction, context: Context): Transition {
  const step = applyAction(before, action, context);
  const seen = wordsOnBoard(before);
  const hasUnseenRows = action.type !== "open" && !isEmpty(before.input) && scoredWords(step.state).some((word, row) => word !== seen[row]);
  const state = hasUnseenRows ? { ...step.state, heldUntil: context.now + HOLD_MS } : step.state;
  return step.effect ? { ...step, state } : sendNext(state);
}

function applyAction(state: PlayState, action: PlayAction, context: Context): Transition {
  const { board, phase, input, opened } = state;
  const loading = phase === "load";
  const answered: PlayState = { ...state, phase: "idle", retryReason: null };
  switch (action.type) {
    case "open": {
      const { board: saved, input, hint, opened } = action;
      // Words that were dropped with a missing board may not have been read yet.
      const notPlayed = board.kind === "missing" ? state.notPlayed : [];
      const next = { ...answered, board: saved, input, hint, opened, notPlayed, notice: null, heldUntil: 0 };
      return opened.source.kind === "new" ? refetch(next) : load(next);
    }
    case "refetch":
      return phase !== "idle" || board.kind === "missing" ? { state } : refetch(state);
    case "key":
      return { state: press(state, action.key, context.key, context.now) };
    case "pickDifficulty":
      if (board.kind !== "unbegun" || board.puzzle.board_count > 1) return { state };
      // Going back to "idle" restarts a "begin" in flight, with the new difficulty.
      return { state: { ...state, board: { ...board, difficulty: action.difficulty }, phase: phase === "begin" ? "idle" : phase } };
    case "askForHint":
      return { state: isInPlay(board) && !state.hint && !hasUnsent(input) ? { ...state, hint: "pending", notice: null } : state };
    case "giveUp":
      return { state: isInPlay(board) ? { ...state, input: { ...input, typed: [], gaveUpAfter: wordsOnBoard(state).length }, notice: null } : state };

    case "retrying":
      return { state: { ...state, retryReason: action.retryReason } };
    case "catalogLoaded":
      return { state: { ...state, catalog: action.catalog } };
    case "boardLoaded": {
      if (!loading || !opened) return { state };
      // "Today" may have become another day. Queued words stay with the daily that they were entered on.
      const { source, date } = opened;
      if (hasUnsent(input) && isLoaded(board) && boardId(board) !== boardId(action.board)) return refetch(state);
      const isNextDay = date < context.date && date < (contentsOf(action.board).puzzle_date ?? "");
      if (hasUnsent(input) && isNextDay && source.kind === "daily" && !source.date) return load(state, { ...source, date });
      return { state: receiveBoard(answered, action) };
    }
    case "boardMissing":
      return { state: loading ? withMissing(answered, action.board.what) : state };
    case "moveSucceeded": {
      if (phase === "idle" || loading || phase === "hint") return { state };
      // Dequeue by key, because the server may have normalized the word's spelling.
      const entered = input.entered.filter((word) => phase !== "guess" || word.key !== action.key);
      return { state: receiveGame({ ...answered, input: { ...input, entered } }, action.game) };
    }
    case "hintLoaded":
      return { state: phase === "hint" ? { ...answered, hint: state.hint === "pending" ? action.hint : state.hint } : state };
    case "requestFailed":
      return phase === "idle" ? { state } : handleFailure({ ...answered, hint: state.hint === "pending" ? null : state.hint }, action);

    case "savedElsewhere":
      if (action.saved) return { state: receiveSaved(state, action.saved) };
      // A blank board's record goes when its input has been deleted, or has moved to the board that another tab loaded.
      return board.kind === "blank" ? load({ ...state, input: NO_INPUT }) : { state };
    case "playerChanged":
      return { state: withMissing(answered, "player") };
    case "wordsNotPlayed":
      return { state: withNotPlayed(state, action.words) };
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

  const effect = nextMove(board, input, state.hint === "pending");
  return effect ? request({ ...state, retryReason: null }, effect) : { state };
}

const withMissing = (state: PlayState, what: MissingBoard["what"]): PlayState => ({ ...dropInput(state), board: { kind: "missing", what } });

/** Asks the server for a board: by default, for the one that was opened. */
function load(state: PlayState, source = state.opened?.source): Transition {
  if (!state.opened || !source) return { state };
  return request(state, { type: "load", rules: state.opened.rules, source });
}

/** Refetches the board, or retries a failed load. */
const refetch = (state: PlayState) => (isLoaded(state.board) ? load(state, sourceOf(state.board)) : load({ ...state, notice: null }));

function handleFailure(state: PlayState, { error, key }: PlayAction & { type: "requestFailed" }): Transition {
  const { code } = error;
  if (code === "wrong_turn" || code === "game_finished") return refetch(state);
  if (code === "game_not_found" || code === "puzzle_not_found") return { state: withMissing(state, "game") };
  // A resignation queued behind a failed word stays. After any other failure it would be resent for ever.
  if (!key) return { state: rejectAll(state, error) };
  // Another tab has had the same answer, and has already put the word back.
  if (!isQueued(state.input, key)) return { state: hasUnsent(state.input) ? state : withError(state, error) };
  // The operator may have replaced a daily's word with one of another length.
  const mayBeReplaced = code === "invalid_guess" && state.board.kind === "unbegun";
  return mayBeReplaced ? refetch(rejectWord(state, error)) : { state: rejectWord(state, error) };
}
