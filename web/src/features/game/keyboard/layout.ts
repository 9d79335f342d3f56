import type { Direction } from "../../../api/types";

/** The "usual" order is the word list's own. */
type LetterOrder = "usual" | "qwerty" | "azerty" | "alphabetical";

export const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const LATIN_ROWS = { qwerty: QWERTY, azerty: ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"] };

const MIN_COLUMNS = 10;
/** The width of Enter and Backspace together, in letter keys. */
const COMMANDS_WIDTH = 3;
/** The most letters that fit between Enter and Backspace. */
const LAST_ROW_LENGTH = MIN_COLUMNS - COMMANDS_WIDTH;
const MAX_ROW_LENGTH = 12;

/** Puts all the letters of a list's own keyboard into rows, in the order that the player has chosen. */
export function arrangeLetters(usualRows: string[], order: LetterOrder): string[] {
  if (order === "usual") return usualRows;
  const letters = [...usualRows.join("")].sort(new Intl.Collator("en").compare);
  if (order === "alphabetical") {
    const lastRow = letters.splice(-Math.min(LAST_ROW_LENGTH, Math.ceil(letters.length / 3)));
    return [...evenRows(letters), lastRow.join("")];
  }

  const rows = LATIN_ROWS[order].map((row) => [...row].filter((letter) => letters.includes(letter)).join(""));
  const others = letters.filter((letter) => !rows.join("").includes(letter));
  // These layouts mean nothing in another script.
  if (others.length > letters.length / 2) return usualRows;
  // Both have one spare place, which a Spanish keyboard gives to Ñ. More letters than that get rows of their own.
  const spareRow = order === "qwerty" ? 1 : 2;
  const complete = others.length === 1 ? rows.with(spareRow, `${rows[spareRow]}${others[0]}`) : [...evenRows(others), ...rows];
  return complete.filter((row) => row !== "");
}

function evenRows(letters: string[]): string[] {
  const count = Math.ceil(letters.length / MAX_ROW_LENGTH);
  const startOf = (row: number) => Math.ceil((row * letters.length) / count);
  return Array.from({ length: count }, (_, row) => letters.slice(startOf(row), startOf(row + 1)).join(""));
}

/** Arranges the on-screen keys. Enter and Backspace flank the last row, or get a row of their own if it is too long. */
export function keyboardLayout(letterRows: string[]) {
  const rows = letterRows.map((row) => [...row]);
  const widest = Math.max(MIN_COLUMNS, ...rows.map((row) => row.length));
  const flanked = (rows.at(-1)?.length ?? 0) + COMMANDS_WIDTH <= widest + 1 ? (rows.pop() ?? []) : [];
  const columns = Math.max(widest, flanked.length + COMMANDS_WIDTH);
  return {
    rows: [...rows, ["Enter", ...flanked, "Backspace"]],
    columns,
    narrowCommands: (columns - flanked.length) / columns < COMMANDS_WIDTH / MIN_COLUMNS,
  };
}

/**
 * Alphabetical keys follow the text's direction. Any other order copies a physical keyboard, which is listed left to
 * right. No physical Hebrew or Arabic layout starts with its alphabet's first letter, so the first key tells the two
 * apart.
 */
export function keyDirection(letterRows: string[], textDirection: Direction): Direction {
  const letters = [...letterRows.join("")];
  return letters[0] === letters.toSorted()[0] ? textDirection : "ltr";
}
