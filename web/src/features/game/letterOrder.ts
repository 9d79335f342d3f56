/** The "usual" order is the word list's own. */
type LetterOrder = "usual" | "qwerty" | "azerty" | "alphabetical";

const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const LATIN_ROWS = { qwerty: QWERTY, azerty: ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"] };

/** The most letters that fit between Enter and Backspace. */
const LAST_ROW_LENGTH = 7;
const MAX_ROW_LENGTH = 12;

/** Puts all the letters of a list's own keyboard into rows, in the order that the player has chosen. */
export function arrangeLetters(usualRows: string[][], order: LetterOrder): string[][] {
  if (order === "usual") return usualRows;
  const letters = usualRows.flat().sort(new Intl.Collator("en").compare);
  if (order === "alphabetical") {
    const lastRow = letters.splice(-Math.min(LAST_ROW_LENGTH, Math.ceil(letters.length / 3)));
    return [...evenRows(letters), lastRow];
  }

  const rows = LATIN_ROWS[order].map((row) => [...row].filter((letter) => letters.includes(letter)));
  const others = letters.filter((letter) => !rows.flat().includes(letter));
  // These layouts mean nothing in another script.
  if (others.length > letters.length / 2) return usualRows;
  // Both have one spare place, which a Spanish keyboard gives to Ñ. More letters than that get rows of their own.
  const spareRow = order === "qwerty" ? 1 : 2;
  const complete = others.length === 1 ? rows.map((row, index) => (index === spareRow ? [...row, ...others] : row)) : [...evenRows(others), ...rows];
  return complete.filter((row) => row.length > 0);
}

function evenRows(letters: string[]): string[][] {
  const count = Math.ceil(letters.length / MAX_ROW_LENGTH);
  const startOf = (row: number) => Math.ceil((row * letters.length) / count);
  return Array.from({ length: count }, (_, row) => letters.slice(startOf(row), startOf(row + 1)));
}
