import { expect, test } from "vitest";
import { spanOf, type Period } from "./periods";

test.each<[Period, string, number, string, string]>([
  ["day", "2027-01-01", 1, "2026-12-31", "2026-12-31"],
  ["week", "2026-12-28", 0, "2026-12-28", "2027-01-03"],
  ["week", "2027-01-03", 0, "2026-12-28", "2027-01-03"],
  ["week", "2027-01-04", 1, "2026-12-28", "2027-01-03"],
  ["month", "2028-03-31", 1, "2028-02-01", "2028-02-29"],
  ["year", "2027-03-01", 0, "2026-04-01", "2027-03-31"],
  ["year", "2027-03-31", 0, "2026-04-01", "2027-03-31"],
  ["year", "2028-02-29", 1, "2026-03-01", "2027-02-28"],
])("the %s of %s, %i back, runs from %s to %s", (period, today, stepsBack, from, to) => {
  expect(spanOf(period, today, stepsBack)).toEqual({ from, to });
});
