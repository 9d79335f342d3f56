// Optimistic input: what the player has typed or submitted, and the server has not yet accepted. It is stored as it is.

import type { BoardContents, LoadedBoard, UnbegunPuzzle } from "../board/board";

export interface EnteredWord {
  letters: string[];
  /** The idempotency key, which lets the word be sent again without costing a second attempt. */
  key: string;
  /** The row that the word was entered in, counted from 0. The server plays it there or not at all. */
  row: number;
}

export interface Input {
  /** The queue of submitted words. Only the first can be in flight. */
  entered: EnteredWord[];
  /** The letters in the row below those. */
  typed: string[];
  /** If the player has given up, the number of rows that the board had then, counting the entered ones. */
  gaveUpAfter: number | null;
}

export const NO_INPUT: Input = { entered: [], typed: [], gaveUpAfter: null };

/** Whether there is anything to send. */
export const hasUnsent = ({ entered, gaveUpAfter }: Input) => entered.length > 0 || gaveUpAfter !== null;

export const isEmpty = (input: Input) => !hasUnsent(input) && input.typed.length === 0;

export const wordOf = ({ letters }: EnteredWord) => letters.join("");

export type Move =
  | { type: "begin"; board: UnbegunPuzzle; firstWord?: EnteredWord }
  | { type: "guess"; gameId: string; word: EnteredWord }
  | { type: "resign"; gameId: string; afterRows: number };

/** The first request that the input calls for, if any. */
export function nextMove(board: LoadedBoard, input: Input): Move | null {
  const [word] = input.entered;
  if (board.kind === "unbegun") return hasUnsent(input) ? { type: "begin", board, firstWord: word } : null;
  if (word) return { type: "guess", gameId: board.game.id, word };
  return input.gaveUpAfter === null ? null : { type: "resign", gameId: board.game.id, afterRows: input.gaveUpAfter };
}

/** Returns a row as it is after a letter or Backspace. A full row is returned unchanged by a letter. */
export function edit(row: string[], key: string, wordLength: number): string[] {
  if (key === "Backspace") return row.slice(0, -1);
  return row.length < wordLength ? [...row, key] : row;
}

/** Removes queued words that the server already has, as happens when a response is lost. */
export function withoutPlayed(input: Input, { history }: BoardContents): Input {
  const firstUnplayed = input.entered.findIndex((word) => history[word.row]?.guess !== wordOf(word));
  return { ...input, entered: firstUnplayed < 0 ? [] : input.entered.slice(firstUnplayed) };
}

/** Whether the queued input was entered on the board as it is now. */
export function appliesToBoard({ entered, gaveUpAfter }: Input, { history }: BoardContents): boolean {
  const [next] = entered;
  return next ? next.row === history.length : history.length <= (gaveUpAfter ?? Infinity);
}

/**
 * Returns the first queued word to its row for editing. Later rows depended on it, so they are dropped, and returned so
 * that the page can list them.
 */
export function rollBack(input: Input): { input: Input; dropped: string[] } {
  const [first, ...behind] = input.entered;
  if (!first) return { input, dropped: [] };
  const dropped = [...behind.map(wordOf), input.typed.join("")].filter(Boolean);
  return { input: { ...input, entered: [], typed: first.letters }, dropped };
}
