import { lettersFor } from "@fivesix/client";
import { expect, test } from "vitest";
import { alphabetOf } from "./alphabet.ts";
import { keyReader } from "./keyReader.ts";

const alphabet = {
  keys: [[..."AENÑßIİÉĚФ"]],
  folds: { a: "A", á: "A", e: "E", é: "É", ě: "Ě", n: "N", ñ: "Ñ", i: "İ", ı: "I", ф: "Ф" },
  expansions: { æ: "AE" },
};

const listOf = (...keyboard_rows) => ({ keys: keyboard_rows.map((row) => [...row]), folds: Object.fromEntries([...keyboard_rows.join("")].map((letter) => [letter.toLowerCase(), letter])), expansions: {} });
const lists = {
  English: listOf("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
  Russian: listOf("ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"),
  "alphabetical Russian": listOf("АБВГДЕЖЗИЙК", "ЛМНОПРСТУФХ", "ЦЧШЩЪЫЬЭЮЯ"),
  Greek: listOf("ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"),
  Turkish: { ...listOf("ERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZCVBNMÖÇ"), folds: { i: "İ", ı: "I" } },
  "a class's few letters": listOf("AEY"),
};

function typed(presses, apple = false, language = alphabet) {
  const read = keyReader(apple);
  return presses
    .map((press) => (typeof press === "string" ? { key: press } : press))
    .map((press) => read({ shiftKey: false, getModifierState: () => Boolean(press.altGraph), ...press }, language))
    .map((key) => (!key || ["Enter", "Backspace", "Clear", "_"].includes(key) ? key : lettersFor(key, language).join("")))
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
  [[" ", "Dead", " ", " "], "__"],
  [[{ key: "Enter", code: "NumpadEnter" }, { key: "Backspace", repeat: true }], "EnterBackspace"],
  [["ctrlKey", "altKey"].map((held) => ({ key: "Backspace", [held]: true })), "ClearClear"],
  [[{ key: "Backspace", metaKey: true }, { key: "Backspace", ctrlKey: true, shiftKey: true }, { key: "Delete", ctrlKey: true }, { key: "Enter", ctrlKey: true }], ""],
  [["a", " ", "Backspace", "Enter"].map((key) => ({ key, isComposing: true })), ""],
  [["Dead", { key: "n", keyCode: 229 }], "Ñ"],
])("the presses %j type %j", (presses, letters) => {
  expect(typed(presses)).toBe(letters);
});

test.each([
  ["AZERTY", "English", "KeyQ=a KeyW=z Semicolon=m KeyM=,", "AZM"],
  ["QWERTZ", "English", "KeyY=z KeyZ=y Semicolon=ö", "ZY"],
  ["QWERTZ", "a class's few letters", "KeyY=z KeyZ=y", "Y"],
  ["Dvorak", "English", "KeyQ=' KeyW=, KeyE=. KeyZ=; KeyR=p Comma=w", "PW"],
  ["Caps Lock", "English", "KeyA=A KeyS=Ы", "AS"],
  ["Russian", "English", "KeyQ=й KeyA=ф KeyM=ь Comma=б", "QAM"],
  ["Greek", "English", "KeyQ=; KeyW=ς Semicolon=Dead KeyA=ά", "QWA"],
  ["Hebrew", "English", "KeyQ=/ KeyW=' KeyE=ק", "QWE"],
  ["Arabic", "English", "KeyQ=ض KeyB=لا", "QB"],
  ["Hindi", "English", "KeyE=ा KeyK=क", "EK"],
  ["an input method", "English", "KeyA=Process Enter=Process Space=Process KeyS=ㄴ", "AS"],
  ["Turkish", "English", "KeyI=ı Quote=i KeyI=I Quote=İ", "IIII"],
  ["Turkish F", "English", "KeyR=ı", "I"],
  ["Turkish", "Turkish", "KeyI=ı Quote=i KeyI=I Quote=İ", "IİIİ"],
  ["QWERTY", "Russian", "KeyR=r KeyY=y BracketLeft=[ Comma=, Slash=/ Digit1=1", "КНХБ"],
  ["phonetic Russian", "Russian", "KeyA=а KeyS=с Backquote=ё", "АС"],
  ["QWERTY", "alphabetical Russian", "KeyQ=q", ""],
  ["QWERTY", "Greek", "KeyE=e", ""],
])("with %s, in a list of %s, %s types %j", (_layout, list, keys, letters) => {
  const presses = keys.split(" ").map((press) => ({ code: press.split("=")[0], key: press.split("=")[1] }));
  expect(typed(presses, false, lists[list])).toBe(letters);
});

test("a shortcut or a symbol is not typed by its position", () => {
  const presses = [{ key: "с", code: "KeyC", ctrlKey: true }, { key: "м", code: "KeyV", metaKey: true }, { key: "π", code: "KeyP", altKey: true }];
  expect(typed(presses, true, lists.English)).toBe("");
});

test("Option types letters and accents on a Mac", () => {
  const presses = ["ß", "a", "Dead"].map((key) => ({ key, altKey: true }));
  expect(typed([...presses, "n"], true)).toBe("ßÑ");
});

test("a language that is no longer listed keeps its guessed letters, and takes any other as typed", () => {
  const unlisted = alphabetOf({ board: { kind: "game", game: { language: "gone", keyboard: { A: "absent", Ñ: "correct" } } }, catalog: { languages: [] } });
  expect(unlisted.keys[0]).toEqual(["Ñ"]);
  expect([..."aß"].flatMap((key) => lettersFor(key))).toEqual([..."Aß"]);
});

test("Shift types the doubled jamo by position, under a Latin layout or an input method", () => {
  const korean = listOf("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅒㅖ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣㄲㄸㅃ", "ㅋㅌㅊㅍㅠㅜㅡㅆㅉ");
  const presses = [{ key: "r", code: "KeyR" }, { key: "R", code: "KeyR", shiftKey: true }, { key: "Process", code: "KeyP", shiftKey: true }, { key: "K", code: "KeyK", shiftKey: true }];
  expect(typed(presses, false, korean)).toBe("ㄱㄲㅖㅏ");
});
