import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "@playwright/test";

const lists = {
  ru: {
    answers: ["книга", "слово", "молоко"],
    language: { name: "Русский", alphabet: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", keyboard_rows: ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"] },
  },
  tr: { answers: ["bilgi", "ılgın"], language: { name: "Türkçe", folds: { i: "İ", ı: "I" } } },
  en: { answers: ["hello", "world", "crane", "moist", "jumpy", "apple", "fight", "light", "might", "night", "sight"] },
  de: { answers: ["größe", "käfig"] },
  long: { answers: ["planet", "rocket", "gravity"] },
  wide: {
    answers: ["gravity"],
    language: {
      alphabet: "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÀÂÄÅÇÉÈÊËÍÎÏÑÓÔÖØÚÛÜÝ",
      keyboard_rows: ["ÁÀÂÄÅÇÉÈÊËÍÎ", "QWERTYUIOPÏÑ", "ASDFGHJKLÓÔÖ", "ZXCVBNMØÚÛÜÝ"],
    },
  },
};

/** Saves an operator's lists, and returns the flags that serve them at every size. */
export async function operatorFlags(...codes: (keyof typeof lists)[]) {
  const words = test.info().outputPath("words");
  for (const code of codes) {
    const list = lists[code];
    await mkdir(join(words, code), { recursive: true });
    await writeFile(join(words, code, "answers.txt"), list.answers.join("\n"));
    if ("language" in list) await writeFile(join(words, code, "language.json"), JSON.stringify(list.language));
  }
  return ["--allow-variants", "--words", words];
}
