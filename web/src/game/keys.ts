export const KEYBOARD_ROWS = [[..."QWERTYUIOP"], [..."ASDFGHJKL"], ["Enter", ..."ZXCVBNM", "Backspace"]];

/** The game's key for a physical key press, or null for a shortcut or any other key. */
export function gameKey(event: Pick<KeyboardEvent, "key" | "ctrlKey" | "altKey" | "metaKey" | "repeat">): string | null {
  if (event.ctrlKey || event.altKey || event.metaKey) return null;
  if (event.key === "Enter") return event.repeat ? null : "Enter";
  if (event.key === "Backspace" || event.key === "Delete") return "Backspace";
  return /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : null;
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
