// What becomes of the machine's input when the server says how the board stands. A word stays entered only if the board
// is the one on which the player entered it.

import type { Game } from "../../../api/types";
import { boardId, contentsOf, isFilled, type Board, type FilledBoard } from "../board/board";
import { followsOn, isEmpty, isUnsent, NO_INPUT, takeBack, withoutPlayed, wordOf } from "./input";
import { shapeOf, type BoardAndInput, type Notice, type PlayState } from "./state";
import { lettersOnBoard, withRefusal } from "./typing";

const rowsOf = (board: Board) => (isFilled(board) ? contentsOf(board).history.length : 0);

/** Says why the first entered word was not played, and puts it back in its row. */
export function refuse(state: PlayState, notice: Notice): PlayState {
  return withRefusal({ ...state, ...takeBack(state.input) }, notice);
}

/** Takes back everything that waits to be sent, giving up included. */
export const refuseAll = (state: PlayState, notice: Notice) => refuse({ ...state, input: { ...state.input, gaveUpAfter: null } }, notice);

/** Clears a board that can take no more words. */
export function dropInput(state: PlayState): PlayState {
  return { ...state, input: NO_INPUT, hint: null, notice: null, dropped: state.input.entered.map(wordOf) };
}

/** Shows a board with input that was made on it, perhaps when it had other rows. */
function settle(state: PlayState, { board, input, hint }: Pick<PlayState, "input" | "hint"> & { board: FilledBoard }): PlayState {
  const contents = contentsOf(board);
  const shown = { ...state, board, hint, input: withoutPlayed(input, contents) };
  if (contents.status !== "incomplete") return dropInput(shown);
  return followsOn(shown.input, contents) ? shown : refuseAll(shown, "boardChanged");
}

/** Shows a later state of the board that is already shown. */
function update(state: PlayState, board: FilledBoard): PlayState {
  const wasReplaced = state.board.kind === "unbegun" && state.board.puzzle.word_length !== contentsOf(board).word_length;
  if (wasReplaced) return withRefusal(dropInput({ ...state, board }), "boardChanged");
  const sameTurn = rowsOf(board) === rowsOf(state.board);
  // A notice was about the row as it stood before.
  const notice = sameTurn || state.notice === "alreadyTried" ? state.notice : null;
  return settle({ ...state, notice }, { board, input: state.input, hint: sameTurn ? state.hint : null });
}

/** A guess that is sent again is answered with the game as it stood then, which must not replace a later state. */
export function receiveGame(state: PlayState, game: Game): PlayState {
  const { board } = state;
  const isOlder = board.kind === "game" && game.status === "incomplete" && game.history.length < board.game.history.length;
  return update(state, isOlder ? board : { kind: "game", game });
}

export function receiveBoard(state: PlayState, arrived: BoardAndInput<FilledBoard>): PlayState {
  const { board: shown, input } = state;
  const { board } = arrived;
  if (isFilled(shown) && boardId(shown) === boardId(board)) {
    // An unbegun puzzle keeps the difficulty that was picked for it.
    const later = shown.kind === "unbegun" && board.kind === "unbegun" ? { ...board, difficulty: shown.difficulty } : board;
    // Another tab may have left a word unsent.
    return update({ ...state, input: isUnsent(input) ? input : { ...arrived.input, typed: input.typed } }, later);
  }
  return isFilled(shown) || isEmpty(input) || isUnsent(arrived.input) ? settle(state, arrived) : carryOver(state, arrived);
}

/** Moves input from a blank board to the board that has arrived. */
function carryOver(state: PlayState, { board, hint }: BoardAndInput<FilledBoard>): PlayState {
  const next = { ...state, board, hint };
  const { wordLength, maxAttempts } = shapeOf(next);
  const respell = (letters: string[]) => letters.flatMap((letter) => lettersOnBoard(next, letter)).slice(0, wordLength);
  const entered = state.input.entered.map((word) => ({ ...word, letters: respell(word.letters) }));
  const carried = { ...next, input: { entered, typed: respell(state.input.typed), gaveUpAfter: null } };
  if (contentsOf(board).status !== "incomplete") return dropInput(carried);

  const looksTheSame = rowsOf(board) === 0 && shapeOf(state).wordLength === wordLength;
  const fits = entered.length <= maxAttempts && entered.every(({ letters }) => letters.length === wordLength);
  return entered.length === 0 || (looksTheSame && fits) ? carried : refuseAll(carried, "boardChanged");
}
