import { expect, test } from "vitest";
import { addMonths, weeksAround } from "./months";

test.each([
  ["2026-03-31", -1, "2026-02-28"],
  ["2028-01-31", 1, "2028-02-29"],
  ["2026-12-15", 1, "2027-01-15"],
  ["2026-01-01", -1, "2025-12-01"],
])("%s moved by %i months is %s", (date, months, moved) => {
  expect(addMonths(date, months)).toBe(moved);
});

test.each([
  [1, "2026-02-23", "2026-04-05"],
  [6, "2026-02-28", "2026-04-03"],
  [7, "2026-03-01", "2026-04-04"],
])("with weeks that start on day %i, the page of March 2026 runs from %s to %s", (firstDay, first, last) => {
  const days = weeksAround("2026-03-18", firstDay).flat();
  expect([days[0], days.at(-1)]).toEqual([first, last]);
});
