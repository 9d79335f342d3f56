import type { LetterResult } from "@fivesix/client";
import { useMemo } from "react";

/** What `Board` and `Keyboard` say, mostly to screen readers. */
export interface Labels {
  board: string;
  row: (number: number) => string;
  enteredRow: (number: number) => string;
  empty: string;
  letter: (letter: string, result?: LetterResult) => string;
  deleted: (letter: string) => string;
  scored: (number: number, word: string, letters: string[]) => string;
  /** These are for a game of several boards. */
  boards: string;
  boardNumber: (number: number) => string;
  found: (counts: { correct: number; present: number }) => string;
  solvedIn: (attempts: number) => string;
  unsolved: string;
  keyboard: string;
  enter: string;
  backspace: string;
}

const MARKS = { correct: "correct", present: "present elsewhere", absent: "absent" };

const ENGLISH: Labels = {
  board: "Board",
  row: (number) => `Row ${number}`,
  enteredRow: (number) => `Row ${number}, entered`,
  empty: "Empty",
  letter: (letter, result) => (result ? `${letter}, ${MARKS[result]}` : letter),
  deleted: (letter) => `${letter} deleted`,
  scored: (number, word, letters) => `Row ${number}, ${word}: ${letters.join("; ")}.`,
  boards: "Boards",
  boardNumber: (number) => `Board ${number}`,
  found: ({ correct, present }) => `${correct} in place, ${present} elsewhere`,
  solvedIn: (attempts) => `solved in ${attempts}`,
  unsolved: "not solved",
  keyboard: "Keyboard",
  enter: "Enter",
  backspace: "Backspace",
};

/** The labels stay the same object while `given` does, so that what has not changed is not rendered again. */
export const useLabels = (given?: Partial<Labels>) => useMemo(() => ({ ...ENGLISH, ...given }), [given]);
