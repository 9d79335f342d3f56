import { expect, test } from "vitest";
import { standardTile } from "./alphabet.ts";

test.each([
  ["น\u0e33\u0e49", "น้ำ"],
  ["พ\u0e48\u0e37", "พื่"],
  ["ร\u0e49\u0e39", "รู้"],
  ["\u0e40\u0e40", "แ"],
  ["ক\u09c7\u09be", "ক\u09cb"],
  ["LJ", "LJ"],
])("%s is spelt as the server spells it", (typed, standard) => {
  expect(standardTile(typed)).toBe(standard);
});
