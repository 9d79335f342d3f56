// Optimistic input: what the player has typed or submitted, and the server has not yet accepted. It is stored as it is.

import type { BoardContents, LoadedBoard, UnbegunPuzzle } from "./board.ts";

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
  | { type: "begin"; board: UnbegunPuzzle; word?: EnteredWord }
  | { type: "guess"; id: string; word: EnteredWord }
  /** `rows` is how many the board had when the player asked. */
  | { type: "resign"; id: string; rows: number }
  | { type: "hint"; id: string; rows: number };

/** The first request that the input calls for, if any. */
export function nextMove(board: LoadedBoard, input: Input, wantsHint: boolean): Move | undefined {
  const [word] = input.entered;
  if (!hasUnsent(input) && !wantsHint) return undefined;
  if (board.kind === "unbegun") return { type: "begin", board, word };
  const { id, history } = board.game;
  if (word) return { type: "guess", id, word };
  return input.gaveUpAfter === null ? { type: "hint", id, rows: history.length } : { type: "resign", id, rows: input.gaveUpAfter };
}

/** Removes queued words that the server already has, as happens when a response is lost. */
export function withoutPlayed(input: Input, { history }: BoardContents): Input {
  const firstUnplayed = input.entered.findIndex((word) => history[word.row]?.guess !== wordOf(word));
  return { ...input, entered: firstUnplayed < 0 ? [] : input.entered.slice(firstUnplayed) };
}

export const isQueued = ({ entered }: Input, key: string) => entered.some((word) => word.key === key);

/** Whether the queued input was entered on the board as it is now. */
export function appliesToBoard({ entered, gaveUpAfter }: Input, { history }: BoardContents): boolean {
  const [next] = entered;
  return next ? next.row === history.length : history.length <= (gaveUpAfter ?? Infinity);
}
