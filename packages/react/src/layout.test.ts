import { expect, test } from "vitest";
import { keyboardLayout, keyDirection } from "./layout.ts";

test("Enter and Backspace get their own row only beside a long one", () => {
  expect(keyboardLayout([[..."ABC"], [..."DE"]]).rows).toEqual([[..."ABC"], ["Enter", ..."DE", "Backspace"]]);
  expect(keyboardLayout([[..."ABCDEFGHIJKL"]]).rows).toEqual([[..."ABCDEFGHIJKL"], ["Enter", "Backspace"]]);
});

test("a right-to-left alphabet runs from the right, but a physical layout is not mirrored", () => {
  expect(keyDirection([[..."אבג"], [..."דהו"]], "rtl")).toBe("rtl");
  expect(keyDirection([[..."קראט"], [..."שדגכ"]], "rtl")).toBe("ltr");
});
