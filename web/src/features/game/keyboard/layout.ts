import type { Direction } from "../../../api/types";

const FEWEST_COLUMNS = 10;
/** The width of Enter and Backspace together, in letter keys. */
const COMMANDS_WIDTH = 3;

/** Arranges the on-screen keys. Enter and Backspace flank the last row, or get a row of their own if it is too long. */
export function keyboardLayout(letterRows: string[]) {
  const rows = letterRows.map((row) => [...row]);
  const widest = Math.max(FEWEST_COLUMNS, ...rows.map((row) => row.length));
  const flanked = (rows.at(-1)?.length ?? 0) + COMMANDS_WIDTH <= widest + 1 ? (rows.pop() ?? []) : [];
  const columns = Math.max(widest, flanked.length + COMMANDS_WIDTH);
  return {
    rows: [...rows, ["Enter", ...flanked, "Backspace"]],
    columns,
    narrowCommands: (columns - flanked.length) / columns < COMMANDS_WIDTH / FEWEST_COLUMNS,
  };
}

/**
 * Keys in alphabetical order are read as text is. Any other order is taken for a physical keyboard's, which is listed
 * from the left in every script, and never begins with the first letter of Hebrew or Arabic.
 */
export function keyDirection(letterRows: string[], textDirection: Direction): Direction {
  const letters = [...letterRows.join("")];
  return letters[0] === letters.toSorted()[0] ? textDirection : "ltr";
}
