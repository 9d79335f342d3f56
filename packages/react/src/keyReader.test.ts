import { lettersFor } from "@fivesix/client";
import { expect, test } from "vitest";
import { alphabetOf } from "./alphabet.ts";
import { keyReader } from "./keyReader.ts";

const alphabet = {
  keyboard_rows: ["AENÑßIİÉĚФ"],
  folds: { a: "A", á: "A", e: "E", é: "É", ě: "Ě", n: "N", ñ: "Ñ", i: "İ", ı: "I", ф: "Ф" },
  expansions: { æ: "AE" },
};

function typed(presses, apple = false) {
  const read = keyReader(apple);
  return presses
    .map((press) => (typeof press === "string" ? { key: press } : press))
    .map((press) => read({ shiftKey: false, getModifierState: () => Boolean(press.altGraph), ...press }))
    .map((key) => (!key || key === "Enter" || key === "Backspace" ? key : lettersFor(key, alphabet).join("")))
    .join("");
}

test.each([
  [[..."aáßiıñſ4"], "AAßİIÑ"],
  [[..."næ", "Dead", "æ"], "NAEAE"],
  [["n\u0303"], "Ñ"],
  [["Delete", "Tab", "Enter", { key: "Enter", repeat: true }], "BackspaceEnter"],
  [["Dead", "ñ", "n"], "ÑN"],
  [["Dead", "n", "n"], "ÑN"],
  [["Dead", "Shift", "N"], "Ñ"],
  [["Dead", " ", "n", "Dead", "Backspace", "n"], "NN"],
  [[{ key: "Dead", code: "Equal" }, "e", { key: "Dead", code: "Equal", shiftKey: true }, "e"], "ÉĚ"],
  [[{ key: "ñ", ctrlKey: true, altKey: true }, { key: "ф", altKey: true, altGraph: true }], "ÑФ"],
  [["ctrlKey", "altKey", "metaKey"].flatMap((held) => [..."añф"].map((key) => ({ key, [held]: true }))), ""],
  [[..."aф"].map((key) => ({ key, ctrlKey: true, altKey: true })), ""],
])("the presses %j type %j", (presses, letters) => {
  expect(typed(presses)).toBe(letters);
});

test("Option types letters and accents on a Mac", () => {
  const presses = ["ß", "a", "Dead"].map((key) => ({ key, altKey: true }));
  expect(typed([...presses, "n"], true)).toBe("ßÑ");
});

test("a language that is no longer listed keeps its guessed letters, and takes any other as typed", () => {
  const unlisted = alphabetOf({ board: { kind: "game", game: { language: "gone", keyboard: { A: "absent", Ñ: "correct" } } }, catalog: { languages: [] } });
  expect(unlisted.keyboard_rows[0]).toBe("Ñ");
  expect([..."aß"].flatMap((key) => lettersFor(key))).toEqual([..."Aß"]);
});
