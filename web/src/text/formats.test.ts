import { expect, test } from "vitest";
import { formatPercent, percentBeaten } from "./formats";

test.each([
  [0, 0, "0%"],
  [0, 3, "0%"],
  [1, 1000, "<1%"],
  [1, 100, "1%"],
  [2, 3, "67%"],
  [999, 1000, "99%"],
  [1000, 1000, "100%"],
])("%i of %i is %s", (part, whole, shown) => {
  expect(formatPercent(part, whole)).toBe(shown);
});

test.each([
  ["the best of two", 1, 2, "100%"],
  ["the last of two", 2, 2, "0%"],
  ["the middle of three", 2, 3, "50%"],
  ["the second of a crowd", 2, 100_000, "99%"],
  ["the last but one of a crowd", 99_999, 100_000, "<1%"],
  ["a sole player", 1, 1, null],
  ["a loser", null, 10, null],
])("the share that %s beat", (_, rank, played, shown) => {
  expect(percentBeaten(rank, played)).toBe(shown);
});
