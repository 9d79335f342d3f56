import type { Game, LetterResult } from "../../../api/types";
import type { BoardContents } from "./board";

export interface Cell {
  letter: string;
  result?: LetterResult;
}

export const RESULTS: Record<string, LetterResult> = { C: "correct", P: "present", A: "absent" };

/** Pairs a guess's letters with the server's feedback. */
export function scoredCells({ guess, feedback }: Game["history"][number]): Cell[] {
  return Array.from(guess, (letter, place) => ({ letter, result: RESULTS[feedback.charAt(place)] }));
}

/** Returns every row of the board: first the scored rows, then the words not yet scored, then blank rows. */
export function boardCells(game: BoardContents, unscored: string[][]): Cell[][] {
  return Array.from({ length: game.max_attempts }, (_, row) => {
    const scored = game.history[row];
    if (scored) return scoredCells(scored);
    const letters = unscored[row - game.history.length];
    return Array.from({ length: game.word_length }, (_, place) => ({ letter: letters?.[place] ?? "" }));
  });
}
