import fc from "fast-check";
import { expect, test } from "vitest";
import { arrangeLetters as arrangeKeys } from "./letterOrder";

const arrangeLetters = (rows, order) => arrangeKeys(rows.map((row) => [...row]), order).map((keys) => keys.join(""));

const SPANISH = ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"];

test("Ñ has a place in every layout", () => {
  expect(arrangeLetters(SPANISH, "qwerty")).toEqual(SPANISH);
  expect(arrangeLetters(SPANISH, "azerty")).toEqual(["AZERTYUIOP", "QSDFGHJKLM", "WXCVBNÑ"]);
  expect(arrangeLetters(SPANISH, "alphabetical")).toEqual(["ABCDEFGHIJ", "KLMNÑOPQRS", "TUVWXYZ"]);
});

test("another script keeps its own layout in place of a Latin one", () => {
  const russian = ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"];
  expect(arrangeLetters(russian, "azerty")).toEqual(russian);
  expect(arrangeLetters(russian, "alphabetical").join("")).toBe("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ");
});

test("every layout has each letter of any alphabet once, and no empty row", () => {
  const alphabets = fc.shuffledSubarray([..."ABCDEFGHIJKLMNOPQRSTUVWXYZÁÀÂÄÅÇÉÈÊËÍÎÏÑÖØÜßЖЯאב𐐀"], { minLength: 1 });
  const hasEachLetter = fc.property(alphabets, fc.constantFrom("qwerty", "azerty", "alphabetical"), (letters, order) => {
    const rows = arrangeLetters([letters.join("")], order);
    expect([...rows.join("")].sort()).toEqual(letters.toSorted());
    expect(rows).not.toContain("");
  });
  fc.assert(hasEachLetter, { seed: 1 });
});
