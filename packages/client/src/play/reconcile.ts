// Reconciles the optimistic input with a board from the server or from another tab. A queued word is kept only if the
// board is still as the player saw it when they entered the word. Any other goes back to its row, or is named.

import type { Game } from "../types.ts";
import { boardId, contentsOf, isInPlay, isLoaded, turnOf, type LoadedBoard } from "./board.ts";
import { appliesToBoard, hasUnsent, isEmpty, isQueued, NO_INPUT, withoutPlayed, wordOf } from "./input.ts";
import { shapeOf, type BoardAndInput, type Notice, type PlayState } from "./state.ts";
import { lettersOnBoard, scoredWords, withError, withLetters } from "./typing.ts";

export const withNotPlayed = (state: PlayState, words: string[]): PlayState => ({ ...state, notPlayed: [...new Set(state.notPlayed.concat(words))] });

/** Shows the error, and returns the first queued word to its row for editing. Later rows depended on it, so they are dropped. */
export function rejectWord(state: PlayState, notice: Notice): PlayState {
  const { entered, typed } = state.input;
  const [first, ...behind] = entered;
  if (!first) return withError(state, notice);
  const dropped = [...behind.map(wordOf), typed.join("")].filter(Boolean);
  return withError(withNotPlayed({ ...state, input: { ...state.input, entered: [], typed: first.letters } }, dropped), notice);
}

/** Like `rejectWord`, but also cancels a queued resignation. */
export const rejectAll = (state: PlayState, notice: Notice) => rejectWord({ ...state, input: { ...state.input, gaveUpAfter: null } }, notice);

/** Discards the input of a board that can take no more words. */
export const dropInput = (state: PlayState) => withNotPlayed({ ...state, input: NO_INPUT, hint: null, notice: null }, state.input.entered.map(wordOf));

/** Shows a board with input that may have been entered on an older state of it. */
function reconcile(state: PlayState, { board, input, hint }: Pick<PlayState, "input" | "hint"> & { board: LoadedBoard }): PlayState {
  const contents = contentsOf(board);
  const shown = { ...state, board, hint, input: withoutPlayed(input, contents) };
  if (contents.status !== "incomplete") return dropInput(shown);
  return appliesToBoard(shown.input, contents) ? shown : rejectAll(shown, "boardChanged");
}

/** Shows a later state of the board that is already shown. */
function updateBoard(state: PlayState, board: LoadedBoard): PlayState {
  const wasReplaced = state.board.kind === "unbegun" && state.board.puzzle.word_length !== contentsOf(board).word_length;
  if (wasReplaced) return withError(dropInput({ ...state, board }), "boardChanged");
  const sameTurn = contentsOf(board).history.length === scoredWords(state).length;
  // A notice is out of date once the board has a new row.
  const notice = sameTurn || state.notice === "alreadyTried" ? state.notice : null;
  return reconcile({ ...state, notice }, { board, input: state.input, hint: sameTurn ? state.hint : null });
}

/** A retried guess gets its original response replayed, which must not overwrite a newer state. */
export function receiveGame(state: PlayState, game: Game): PlayState {
  const { board } = state;
  const isOlder = board.kind === "game" && game.status === "incomplete" && (!isInPlay(board) || game.history.length < board.game.history.length);
  return updateBoard(state, isOlder ? (board as LoadedBoard) : { kind: "game", game });
}

export function receiveBoard(state: PlayState, incoming: BoardAndInput<LoadedBoard>): PlayState {
  const { board: shown, input } = state;
  const { board } = incoming;
  if (isLoaded(shown) && boardId(shown) === boardId(board)) {
    // An unbegun puzzle keeps the difficulty that was picked for it.
    return updateBoard(state, shown.kind === "unbegun" && board.kind === "unbegun" ? { ...board, difficulty: shown.difficulty } : board);
  }
  if (isLoaded(shown) || isEmpty(input)) return reconcile(state, incoming);
  // Words that were already waiting on the board come before those that were entered while it was blank.
  return hasUnsent(incoming.input) ? reconcile(dropInput(state), incoming) : moveInputToBoard(state, incoming);
}

/** Moves input from a blank board to the board that has arrived. */
function moveInputToBoard(state: PlayState, { board, hint }: BoardAndInput<LoadedBoard>): PlayState {
  const next = { ...state, board, hint };
  const { word_length, max_attempts, history } = contentsOf(board);
  const respell = (letters: string[]) => withLetters(next, [], [...letters.join("")].flatMap((letter) => lettersOnBoard(next, letter)));
  const entered = state.input.entered.map((word) => ({ ...word, letters: respell(word.letters) }));
  // Another tab may have played these words on this board already.
  const carried = { ...next, input: withoutPlayed({ entered, typed: respell(state.input.typed), gaveUpAfter: null }, contentsOf(board)) };
  if (!isInPlay(board)) return dropInput(carried);

  const [first] = carried.input.entered;
  const looksTheSame = first?.row === history.length && shapeOf(state).word_length === word_length;
  const fits = entered.length <= max_attempts && entered.every(({ letters }) => letters.length === word_length);
  return !first || (looksTheSame && fits) ? carried : rejectAll(carried, "boardChanged");
}

/** Takes over what another tab has saved, so that all tabs show one board with one queue. */
export function receiveSaved(state: PlayState, { board, input, hint }: BoardAndInput): PlayState {
  const isAsking = state.hint === "pending" && turnOf(board) === turnOf(state.board);
  const next = { ...state, board, input, hint: isAsking ? state.hint : hint, notice: null };
  const scored = scoredWords(next);
  const dropped = state.input.entered.filter((word) => !isQueued(input, word.key) && scored[word.row] !== wordOf(word));
  return withNotPlayed(next, dropped.map(wordOf));
}

/** The words that a board which nobody is looking at has dropped between two states, with any that went back to its row. */
export function droppedUnseen(before: PlayState, state: PlayState): string[] {
  const refused = state.errorCount > before.errorCount ? state.input.typed.join("") : "";
  return [refused, ...state.notPlayed.slice(before.notPlayed.length)].filter(Boolean);
}
