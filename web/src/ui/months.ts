// Date arithmetic for calendars. Dates are YYYY-MM-DD, so they compare as strings.

import { localDate } from "@fivesix/client";
import { startOf } from "../lib/dates";

interface WeekInfo {
  firstDay: number;
}

export const MONDAY = 1;
const MAX_WEEKS = 6;

export const addDays = (date: string, days: number) => localDate(startOf(date, days));

export const startOfMonth = (date: string) => `${date.slice(0, 7)}-01`;

export const isSameMonth = (one: string, other: string) => one.slice(0, 7) === other.slice(0, 7);

/** Returns the same day of another month, or that month's last day if it is shorter. */
export function addMonths(date: string, months: number): string {
  const start = startOf(date);
  const result = new Date(start.getFullYear(), start.getMonth() + months + 1, 0);
  result.setDate(Math.min(start.getDate(), result.getDate()));
  return localDate(result);
}

/** The day on which the browser's locale starts a week, from 1 for Monday to 7 for Sunday. */
export function firstDayOfWeek(): number {
  const locale: Intl.Locale & { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(Intl.DateTimeFormat().resolvedOptions().locale);
  // Older browsers have the property in place of the method, and some have neither.
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
}

export const startOfWeek = (date: string, firstDay: number) => addDays(date, -((startOf(date).getDay() - firstDay + 7) % 7));

/** Returns the weeks of a date's month. The first and the last may include days of the months on either side. */
export function weeksAround(date: string, firstDay: number): string[][] {
  const start = startOfWeek(startOfMonth(date), firstDay);
  const weeks = Array.from({ length: MAX_WEEKS }, (_, week) => Array.from({ length: 7 }, (_, day) => addDays(start, week * 7 + day)));
  return weeks.filter((week) => week.some((day) => isSameMonth(day, date)));
}
