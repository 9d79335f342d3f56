// Reconciles the optimistic input with a board from the server. A queued word is kept only if the board is still as the
// player saw it when they entered the word.

import type { Game } from "../../../api/types";
import { boardId, contentsOf, isLoaded, type Board, type LoadedBoard } from "../board/board";
import { appliesToBoard, hasUnsent, isEmpty, NO_INPUT, rollBack, withoutPlayed, wordOf } from "./input";
import { shapeOf, type BoardAndInput, type Notice, type PlayState } from "./state";
import { lettersOnBoard, withError } from "./typing";

const rowsOf = (board: Board) => (isLoaded(board) ? contentsOf(board).history.length : 0);

/** Shows the error, and returns the first queued word to its row for editing. */
export function rejectWord(state: PlayState, notice: Notice): PlayState {
  return withError({ ...state, ...rollBack(state.input) }, notice);
}

/** Like `rejectWord`, but also cancels a queued resignation. */
export const rejectAll = (state: PlayState, notice: Notice) => rejectWord({ ...state, input: { ...state.input, gaveUpAfter: null } }, notice);

/** Discards the input of a board that can take no more words. */
export function dropInput(state: PlayState): PlayState {
  return { ...state, input: NO_INPUT, hint: null, notice: null, dropped: state.input.entered.map(wordOf) };
}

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
  const sameTurn = rowsOf(board) === rowsOf(state.board);
  // A notice is out of date once the board has a new row.
  const notice = sameTurn || state.notice === "alreadyTried" ? state.notice : null;
  return reconcile({ ...state, notice }, { board, input: state.input, hint: sameTurn ? state.hint : null });
}

/** A retried guess gets its original response replayed, which must not overwrite a newer state. */
export function receiveGame(state: PlayState, game: Game): PlayState {
  const { board } = state;
  const isOlder = board.kind === "game" && game.status === "incomplete" && game.history.length < board.game.history.length;
  return updateBoard(state, isOlder ? board : { kind: "game", game });
}

export function receiveBoard(state: PlayState, incoming: BoardAndInput<LoadedBoard>): PlayState {
  const { board: shown, input } = state;
  const { board } = incoming;
  if (isLoaded(shown) && boardId(shown) === boardId(board)) {
    // An unbegun puzzle keeps the difficulty that was picked for it.
    const later = shown.kind === "unbegun" && board.kind === "unbegun" ? { ...board, difficulty: shown.difficulty } : board;
    // Another tab may have left a word unsent.
    return updateBoard({ ...state, input: hasUnsent(input) ? input : { ...incoming.input, typed: input.typed } }, later);
  }
  return isLoaded(shown) || isEmpty(input) || hasUnsent(incoming.input) ? reconcile(state, incoming) : moveInputToBoard(state, incoming);
}

/** Moves input from a blank board to the board that has arrived. */
function moveInputToBoard(state: PlayState, { board, hint }: BoardAndInput<LoadedBoard>): PlayState {
  const next = { ...state, board, hint };
  const { wordLength, maxAttempts } = shapeOf(next);
  const respell = (letters: string[]) => letters.flatMap((letter) => lettersOnBoard(next, letter)).slice(0, wordLength);
  const entered = state.input.entered.map((word) => ({ ...word, letters: respell(word.letters) }));
  const carried = { ...next, input: { entered, typed: respell(state.input.typed), gaveUpAfter: null } };
  if (contentsOf(board).status !== "incomplete") return dropInput(carried);

  const looksTheSame = rowsOf(board) === 0 && shapeOf(state).wordLength === wordLength;
  const fits = entered.length <= maxAttempts && entered.every(({ letters }) => letters.length === wordLength);
  return entered.length === 0 || (looksTheSame && fits) ? carried : rejectAll(carried, "boardChanged");
}
