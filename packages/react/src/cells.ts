import { contentsOf, isLoaded, shapeOf, type Game, type Input, type LetterResult, type PlayState } from "@fivesix/client";

export interface Cell {
  letter: string;
  result?: LetterResult;
  /** Whether the next letter goes here. */
  isNext?: boolean;
}

export interface BoardRow {
  cells: Cell[];
  /** An "entered" word is waiting to be scored. The "current" row is the one being typed. */
  state: "scored" | "winning" | "entered" | "current" | "empty";
}

export const RESULTS: Record<string, LetterResult> = { C: "correct", P: "present", A: "absent" };

/** Pairs a guess's letters with the server's feedback. */
export function scoredCells({ guess, tiles, feedback }: Game["history"][number]): Cell[] {
  return Array.from(tiles ?? guess, (letter, place) => ({ letter, result: RESULTS[feedback.charAt(place)] }));
}

/** What the guesses have told of one word. A game has this of its own, and of each board if it has several. */
export type Scored = Pick<Game, "status" | "history" | "keyboard">;

const UNPLAYED: Scored = { status: "incomplete", history: [], keyboard: {} };

const NO_BOARDS: Scored[] = [];

/** Each board of a game that has several, and otherwise none. */
export function boardsOf(state: PlayState): Scored[] {
  const { board } = state;
  const { board_count = 1 } = shapeOf(state);
  if (board.kind === "missing" || board_count === 1) return NO_BOARDS;
  return (isLoaded(board) && contentsOf(board).boards) || Array<Scored>(board_count).fill(UNPLAYED);
}

const cellsOf = (letters: string[], length: number) => Array.from({ length }, (_, place) => ({ letter: letters[place] ?? "" }));

export function typedCells(typed: string[], length: number): Cell[] {
  const next = typed.length < length ? typed.length : typed.indexOf("_");
  return cellsOf(typed, length).map((cell, place) => ({ ...cell, isNext: place === next }));
}

/** Returns every row of a board: first the scored rows, then the words not yet scored, then blank rows. */
export function rowsOf({ history, status }: Scored = UNPLAYED, { entered, typed }: Pick<Input, "entered"> & Partial<Input>, columns: number, length: number): BoardRow[] {
  return Array.from({ length }, (_, row) => {
    const scored = history[row];
    if (scored) return { cells: scoredCells(scored), state: status === "win" && row === history.length - 1 ? "winning" : "scored" };
    const waiting = status === "incomplete" && entered[row - history.length];
    if (waiting) return { cells: cellsOf(waiting.letters, columns), state: "entered" };
    const isCurrent = typed && status === "incomplete" && row === history.length + entered.length;
    return isCurrent ? { cells: typedCells(typed, columns), state: "current" } : { cells: cellsOf([], columns), state: "empty" };
  });
}

/** The rows of the game's board, or of its first. */
export function rowsOfState(state: PlayState): BoardRow[] {
  const { board, input } = state;
  const { word_length, max_attempts } = shapeOf(state);
  return board.kind === "missing" ? [] : rowsOf(isLoaded(board) ? contentsOf(board) : undefined, input, word_length, max_attempts);
}
