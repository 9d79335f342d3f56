// The dates that a group is shown for. They follow the calendar and not the browser's locale, so that members agree on them.

import { startOf } from "../../lib/dates";
import { textLanguage } from "../../text";
import { addDays, addMonths, MONDAY, startOfMonth, startOfWeek } from "../../ui/months";

export const PERIODS = ["day", "week", "month", "year"] as const;

export type Period = (typeof PERIODS)[number];

/** Both dates are included. */
export interface Span {
  from: string;
  to: string;
}

const DAY_MS = 86_400_000;

function daysFrom(from: string, count: number): Span {
  return { from, to: addDays(from, count - 1) };
}

function monthsUpTo(date: string, count: number): Span {
  const first = startOfMonth(date);
  return { from: addMonths(first, 1 - count), to: addDays(addMonths(first, 1), -1) };
}

/** Returns the period that holds today, or one that is some periods earlier. A year is the twelve months that end with this one. */
export function spanOf(period: Period, today: string, stepsBack: number): Span {
  switch (period) {
    case "day":
      return daysFrom(addDays(today, -stepsBack), 1);
    case "week":
      return daysFrom(addDays(startOfWeek(today, MONDAY), -7 * stepsBack), 7);
    case "month":
      return monthsUpTo(addMonths(today, -stepsBack), 1);
    case "year":
      return monthsUpTo(addMonths(today, -12 * stepsBack), 12);
  }
}

/** Returns how many steps lead from today back to a date, or none if it is later. A bare date parses as UTC, whose days are all equal. */
export const daysBack = (date: string, today: string) => Math.max(0, (Date.parse(today) - Date.parse(date)) / DAY_MS);

export function describeSpan({ from, to }: Span): string {
  const format = new Intl.DateTimeFormat(textLanguage, { weekday: from === to ? "short" : undefined, day: "numeric", month: "short", year: "numeric" });
  return format.formatRange(startOf(from), startOf(to));
}
