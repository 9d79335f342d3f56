import { localDate } from "@fivesix/client";
import { afterEach, expect, test, vi } from "vitest";
import { formatDuration, startOf } from "./dates";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["2026-03-08", 23],
  ["2026-11-01", 25],
  ["2026-12-31", 24],
])("in New York, %s lasts %i hours", (date, hours) => {
  vi.stubEnv("TZ", "America/New_York");
  expect(startOf(date, 1) - startOf(date)).toBe(hours * 3_600_000);
  expect(localDate(new Date(startOf(date, 1) - 1))).toBe(date);
});

test("a clock shows hours when there are some, or when asked", () => {
  expect([formatDuration(65_000), formatDuration(3_600_000), formatDuration(1, true)]).toEqual(["1:05", "01:00:00", "00:00:01"]);
});
