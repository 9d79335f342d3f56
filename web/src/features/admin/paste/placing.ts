import type { Schemas } from "@fivesix/client";
import { addDays } from "../../../ui/months";
import { textsOf, type Flag, type Wish } from "../dailies/proposals";
import { text } from "messages:editor/dailies";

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
