import type { BoardContents } from "../board/board";

/** A guess that has been entered, and that the server has not yet answered. */
export interface PendingGuess {
  /** The idempotency key, which lets the guess be sent again without costing a second attempt. */
  key: string;
  /** The row that the guess was entered in, counted from 0. */
  row: number;
}

/** The input that the server has not yet accepted. Released pages stored it under these field names. */
export interface Draft {
  typed: string[];
  pending: PendingGuess | null;
  waiting: string[];
}

export const EMPTY_DRAFT: Draft = { typed: [], pending: null, waiting: [] };

/** Returns what is left to do of a saved draft, now that the server has said how the game stands. */
export function remainderOf(draft: Draft, { history }: BoardContents): Draft {
  const { typed, pending, waiting } = draft;
  if (!pending) return draft;
  const arrived = history[pending.row]?.guess === typed.join("");
  if (arrived) return { ...EMPTY_DRAFT, waiting };
  // A game with fewer rows than before is a new player's game of the same puzzle, and they did not enter this word.
  if (pending.row > history.length) return { ...EMPTY_DRAFT, typed };
  return draft;
}

/** Returns a row as it is after a letter or Backspace. A full row is returned unchanged by a letter. */
export function edit(row: string[], key: string, wordLength: number): string[] {
  if (key === "Backspace") return row.slice(0, -1);
  return row.length < wordLength ? [...row, key] : row;
}

/** Returns the rows that the waiting keys will fill if every guess before them is accepted. */
export function rowsAhead(keys: string[], wordLength: number): string[][] {
  const entered: string[][] = [];
  let row: string[] = [];
  for (const key of keys) {
    if (key !== "Enter") {
      row = edit(row, key, wordLength);
    } else if (row.length === wordLength) {
      entered.push(row);
      row = [];
    }
  }
  return [...entered, row];
}
