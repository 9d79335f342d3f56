const FEWEST_COLUMNS = 10;
/** The width of Enter and Backspace together, in letter keys. */
const COMMANDS_WIDTH = 3;

/** The on-screen keys. Enter and Backspace flank the last row, or get their own where they would squeeze it. */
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

/** A row after a letter or Backspace. */
export function edit(row: string[], key: string, wordLength: number): string[] {
  if (key === "Backspace") return row.slice(0, -1);
  return row.length < wordLength ? [...row, key] : row;
}

/** The rows that waiting keys will fill if every guess before them is accepted. */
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
