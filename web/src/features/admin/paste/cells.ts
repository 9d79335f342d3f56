// Turns what a spreadsheet puts on the clipboard into one word for each day.

import Papa from "papaparse";

/** No word is this long. Cutting a cell here keeps a column of sentences within the size of one request. */
const MAX_CELL_LENGTH = 24;

/** A heading has one of these as a word of its own, as "Word of the day" has. */
const WORD_HEADING = /\b(words?|answers?|solutions?|secrets?|mots?|palabras?)\b/i;
const DATE_HEADING = /\b(dates?|days?|fechas?)\b/i;

interface Sheet {
  rows: string[][];
  columns: number;
  /** The column that seems to hold the words. */
  likelyColumn: number;
  /** Whether the first row seems to be a heading. A mere typo there is never taken for one, as that would move every word by a day. */
  likelyHeading: boolean;
}

/** Removes the spaces, quotation marks and invisible characters that cling to a word. Its case and accents are the server's to read. */
export function cleanCell(cell: string): string {
  const visible = cell.replace(/\p{Cf}/gu, "").replace(/\s+/g, " ");
  const start = visible.search(/[^ "'\p{Pi}\p{Pf}„]/u);
  if (start < 0) return "";
  const characters = [...visible.slice(start, start + 2 * MAX_CELL_LENGTH).normalize()].slice(0, MAX_CELL_LENGTH);
  return characters.join("").replace(/[ "'\p{Pi}\p{Pf}]+$/u, "");
}

function parseRows(pasted: string): string[][] {
  const text = pasted.replace(/\r\n?/g, "\n");
  const config = { delimiter: ["\t", ";"].find((delimiter) => text.includes(delimiter)) ?? ",", newline: "\n" } as const;
  const { data, errors } = Papa.parse<string[]>(text, config);
  // A stray quotation mark would swallow the rows after it. Fast mode gives such marks no meaning.
  return errors.length === 0 ? data : Papa.parse<string[]>(text, { ...config, fastMode: true }).data;
}

/** A blank row keeps its place, so that the words after it keep their days. */
export function parseSheet(pasted: string, wordLengths: number[]): Sheet {
  const isWord = (cell: string) => /^\p{L}+$/u.test(cell) && wordLengths.includes([...cell].length);
  const all = parseRows(pasted).map((row) => row.map(cleanCell));
  const given = all.slice(0, all.map((row) => row.some(Boolean)).lastIndexOf(true) + 1);
  const [first = []] = given;
  const isList = given.length === 1 && first.every(isWord);
  const rows = isList ? first.map((word) => [word]) : given;

  const wordsInColumn: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (wordsInColumn[column] = (wordsInColumn[column] ?? 0) + Number(isWord(cell))));
  const fullest = wordsInColumn.reduce((best, count, column) => (count > (wordsInColumn[best] ?? 0) ? column : best), 0);

  // A note beside the first word may also contain "day" or "word". So if the first row holds a playable word, only
  // one-word cells count as headings.
  const isBare = (cell: string) => /^\p{L}+:?$/u.test(cell);
  const headings = given.length > 1 ? first.map((cell) => (isBare(cell) || !isWord(first[fullest] ?? "") ? cell : "")) : [];
  const named = headings.findIndex((cell, column) => WORD_HEADING.test(cell) && wordsInColumn[column]);
  const likelyHeading = headings.some((cell) => WORD_HEADING.test(cell) || DATE_HEADING.test(cell));
  return { rows, columns: wordsInColumn.length, likelyColumn: named < 0 ? fullest : named, likelyHeading };
}

export function wordsIn({ rows }: Sheet, column: number, hasHeading: boolean): string[] {
  const words = rows.slice(hasHeading ? 1 : 0).map((row) => row[column] ?? "");
  return words.slice(0, words.map(Boolean).lastIndexOf(true) + 1);
}
