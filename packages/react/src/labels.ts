import type { LetterResult } from "@fivesix/client";

/** What `Board` and `Keyboard` say, mostly to screen readers. */
export interface Labels {
  board: string;
  row: (number: number) => string;
  enteredRow: (number: number) => string;
  empty: string;
  letter: (letter: string, result?: LetterResult) => string;
  deleted: (letter: string) => string;
  scored: (number: number, word: string, letters: string[]) => string;
  keyboard: string;
  enter: string;
  backspace: string;
}

const MARKS = { correct: "correct", present: "present elsewhere", absent: "absent" };

export const ENGLISH: Labels = {
  board: "Board",
  row: (number) => `Row ${number}`,
  enteredRow: (number) => `Row ${number}, entered`,
  empty: "Empty",
  letter: (letter, result) => (result ? `${letter}, ${MARKS[result]}` : letter),
  deleted: (letter) => `${letter} deleted`,
  scored: (number, word, letters) => `Row ${number}, ${word}: ${letters.join("; ")}.`,
  keyboard: "Keyboard",
  enter: "Enter",
  backspace: "Backspace",
};
