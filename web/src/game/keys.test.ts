import { expect, test } from "vitest";
import { edit, gameKey, rowsAhead } from "./keys";

test.each([
  [{ key: "a" }, "A"],
  [{ key: "Delete" }, "Backspace"],
  [{ key: "Enter" }, "Enter"],
  [{ key: "Enter", repeat: true }, null],
  [{ key: "r", ctrlKey: true }, null],
  [{ key: "r", altKey: true }, null],
  [{ key: "r", metaKey: true }, null],
  [{ key: "Tab" }, null],
  [{ key: "ſ" }, null],
])("the key press %j is %s", (event, key) => {
  expect(gameKey(event)).toBe(key);
});

test("a row holds as many letters as the game says", () => {
  expect(edit([..."WORD"], "S", 4)).toEqual([..."WORD"]);
  expect(edit([..."WORD"], "S", 5)).toEqual([..."WORDS"]);
});

test("waiting keys move to a new row only after a full word", () => {
  expect(rowsAhead(["Enter", ..."CA", "Enter", "T", "Enter", ..."DO", "Backspace"], 3)).toEqual([[..."CAT"], ["D"]]);
});
