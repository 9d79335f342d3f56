import { expect, test } from "vitest";
import { edit, rowsAhead } from "./draft";

test("a row holds as many letters as the game says", () => {
  expect(edit([..."WORD"], "S", 4)).toEqual([..."WORD"]);
  expect(edit([..."WORD"], "S", 5)).toEqual([..."WORDS"]);
});

test("waiting keys move to a new row only after a full word", () => {
  expect(rowsAhead(["Enter", ..."CA", "Enter", "T", "Enter", ..."DO", "Backspace"], 3)).toEqual([[..."CAT"], ["D"]]);
});
