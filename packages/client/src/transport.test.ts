import { expect, test } from "vitest";
import { retryDelay } from "./transport.ts";

test("the delay doubles up to a limit", () => {
  expect([0, 1, 2, 4, 2000].map((failures) => retryDelay(failures, null))).toEqual([400, 800, 1600, 5000, 5000]);
});

test.each([
  ["30", 30_000],
  ["0", 400],
  ["soon", 400],
])("Retry-After: %s waits %i ms", (header, delay) => {
  expect(retryDelay(0, header)).toBe(delay);
});

test("Retry-After may be a date", () => {
  expect(retryDelay(0, new Date(Date.now() + 3_600_000).toUTCString())).toBeGreaterThan(3_000_000);
});
