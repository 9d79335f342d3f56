import type { Schemas } from "@fivesix/client";
import { splitWords } from "../../../lib/boards";
import { addDays } from "../../../ui/months";
import { textsOf, type Flag, type Wish } from "../dailies/proposals";
import { text } from "messages:editor/dailies";

/**
 * Joins the rows of a sheet into days of several words. A day has the date and the texts of its first row. It ends when it
 * is full or a row has another date, so one that lacks a word is refused and does not take the next day's.
 */
export function inDays(rows: Schemas["SheetRow"][], boardCount: number): Schemas["SheetRow"][] {
  if (boardCount === 1) return rows;
  const days: Schemas["SheetRow"][] = [];
  for (const row of rows) {
    const day = days[days.length - 1];
    const continuesDay = day && splitWords(day.word).length < boardCount && (!row.written_date || row.written_date === day.written_date);
    if (continuesDay) day.word += ` ${row.word}`;
    else days.push({ ...row, position: days.length });
  }
  return days;
}

/** Gives each row of a sheet its day: its own date, or else the one that its place after `from`, or beside a dated row, suggests. */
export function placeRows(rows: Schemas["SheetRow"][], from: string): Wish[] {
  const { reasons } = text();
  const hasDates = rows.some((row) => row.written_date);
  let anchor = rows.find((row) => row.date);
  const taken = new Set<string>();
  const written = new Set(rows.map((row) => row.date));

  return rows.map((row) => {
    if (row.date) anchor = row;
    const date = addDays(anchor?.date ?? from, row.position - (anchor?.position ?? 0));
    let flag: Flag | undefined;
    if (taken.has(date) || (!row.date && written.has(date))) {
      flag = { kind: "unusable", reason: row.date ? reasons.dateTaken : reasons.guessTaken };
    } else {
      taken.add(date);
      if (hasDates && !row.date) flag = { kind: "date", reason: row.written_date ? reasons.unreadableDate(row.written_date) : reasons.missingDate };
    }
    return { ...textsOf(row), date, word: row.word, flag };
  });
}
