import type { Game, LetterResult } from "../api/types";

export interface Cell {
  letter: string;
  result?: LetterResult;
}

const RESULTS: Record<string, LetterResult> = { C: "correct", P: "present", A: "absent" };

/** Pairs a guess's letters with the server's feedback. */
export function scoredCells({ guess, feedback }: Game["history"][number]): Cell[] {
  return Array.from(guess, (letter, place) => ({ letter, result: RESULTS[feedback.charAt(place)] }));
}

/** The whole board: scored rows, then words not yet scored, then blanks. */
export function boardCells(game: Game, unscored: string[][]): Cell[][] {
  return Array.from({ length: game.max_attempts }, (_, row) => {
    const scored = game.history[row];
    if (scored) return scoredCells(scored);
    const letters = unscored[row - game.history.length];
    return Array.from({ length: game.word_length }, (_, place) => ({ letter: letters?.[place] ?? "" }));
  });
}

/** A replayed guess returns the game as it once stood, which must not replace a later state. */
export function laterOf(shown: Game | null, received: Game): Game {
  const progress = (game: Game) => game.history.length + (game.status === "incomplete" ? 0 : 1);
  return shown?.id === received.id && progress(shown) > progress(received) ? shown : received;
}
