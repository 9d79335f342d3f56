import { expect, test } from "vitest";
import { keyboardLayout } from "./layout";

test("Enter and Backspace get their own row only beside a long one", () => {
  expect(keyboardLayout(["ABC", "DE"]).rows).toEqual([[..."ABC"], ["Enter", ..."DE", "Backspace"]]);
  expect(keyboardLayout(["ABCDEFGHIJKL"]).rows).toEqual([[..."ABCDEFGHIJKL"], ["Enter", "Backspace"]]);
});
