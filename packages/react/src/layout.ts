import type { Direction } from "@fivesix/client";

const MIN_COLUMNS = 10;
/** The width of Enter and Backspace together, in letter keys. */
const COMMANDS_WIDTH = 3;

/** Arranges the on-screen keys. Enter and Backspace flank the last row, or get a row of their own if it is too long. */
export function keyboardLayout(letterRows: string[][]) {
  const rows = [...letterRows];
  const widest = Math.max(MIN_COLUMNS, ...rows.map((row) => row.length));
  const flanked = (rows[rows.length - 1]?.length ?? 0) + COMMANDS_WIDTH <= widest + 1 ? (rows.pop() ?? []) : [];
  const columns = Math.max(widest, flanked.length + COMMANDS_WIDTH);
  return {
    rows: [...rows, ["Enter", ...flanked, "Backspace"]],
    columns,
    narrowCommands: (columns - flanked.length) / columns < COMMANDS_WIDTH / MIN_COLUMNS,
  };
}

/** No physical Cyrillic, Hebrew or Arabic layout starts with its alphabet's first letter, so the first key tells. */
export function isAlphabetical(letterRows: string[][]): boolean {
  const letters = letterRows.flat();
  return letters[0] === [...letters].sort()[0];
}

/** Alphabetical keys follow the text's direction. Any other order copies a physical keyboard, which is listed left to right. */
export const keyDirection = (letterRows: string[][], textDirection: Direction): Direction => (isAlphabetical(letterRows) ? textDirection : "ltr");
