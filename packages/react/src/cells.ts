import { contentsOf, isLoaded, shapeOf, type Game, type LetterResult, type PlayState } from "@fivesix/client";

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

/** Returns every row of the board: first the scored rows, then the words not yet scored, then blank rows. */
export function rowsOf(state: PlayState): BoardRow[] {
  const { board, input } = state;
  if (board.kind === "missing") return [];
  const { word_length, max_attempts } = shapeOf(state);
  const { history = [], status = "incomplete" } = isLoaded(board) ? contentsOf(board) : {};
  const cellsOf = (letters: string[]) => Array.from({ length: word_length }, (_, place) => ({ letter: letters[place] ?? "" }));

  const next = input.typed.length < word_length ? input.typed.length : input.typed.indexOf("_");
  const typed = cellsOf(input.typed).map((cell, place) => ({ ...cell, isNext: place === next }));

  return Array.from({ length: max_attempts }, (_, row) => {
    const scored = history[row];
    if (scored) return { cells: scoredCells(scored), state: status === "win" && row === history.length - 1 ? "winning" : "scored" };
    const entered = input.entered[row - history.length];
    if (entered) return { cells: cellsOf(entered.letters), state: "entered" };
    const isCurrent = status === "incomplete" && row === history.length + input.entered.length;
    return isCurrent ? { cells: typed, state: "current" } : { cells: cellsOf([]), state: "empty" };
  });
}
