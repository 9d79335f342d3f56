import { expect, test } from "vitest";
import { tilesOf } from "./alphabet.ts";

const thai = { keys: [[..."นตลมวาำเแ\u0e49"]], folds: {}, expansions: {} };

test("a pasted Thai AM is one vowel, though a PDF has it in two parts", () => {
  for (const pasted of ["น\u0e4d\u0e49\u0e32ตาล", "น\u0e49\u0e4d\u0e32ตาล"]) expect(tilesOf(pasted, thai)).toEqual(["น้ำ", "ต", "า", "ล"]);
});

test("Thai E twice is one tile", () => {
  expect(tilesOf("\u0e40\u0e40มว", thai)).toHaveLength(3);
});
