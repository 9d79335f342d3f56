import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "@playwright/test";

interface List {
  answers: string[];
  /** The contents of language.json. */
  language?: object;
  /** The folder's other files, by name. */
  files?: Record<string, string>;
}

export const classWords = ["because", "friend", "people", "school", "said", "answer", "know"];

const lists = {
  class: { answers: classWords, language: { name: "Year 3 spellings", extends: "en" } },
  he: {
    answers: ["שולחן", "מחברת", "תלמיד", "משפחה"],
    language: { name: "עברית" },
    files: { "definitions.tsv": "שולחן\tרהיט בעל משטח ישר ורגליים." },
  },
  ka: { answers: ["სახლი", "წიგნი"], language: { name: "ქართული" } },
  // No answer tells the rhymes apart as well as BLIMP does.
  rhymes: {
    answers: ["batch", "catch", "hatch", "latch", "match", "patch", "blimp"],
    files: {
      "blocked.txt": "ratch",
      "definitions.tsv": "match\ta <b>stick</b> that makes fire\tnoun\nmatch\tto be alike\tverb",
    },
  },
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
} satisfies Record<string, List>;

/** Saves lists in the test's folder of words, over any that it has under the same codes, and returns that folder. */
export async function saveLists(byCode: Record<string, List>) {
  const words = test.info().outputPath("words");
  for (const [code, { answers, language, files }] of Object.entries(byCode)) {
    await mkdir(join(words, code), { recursive: true });
    const contents = { "answers.txt": answers.join("\n"), ...(language && { "language.json": JSON.stringify(language) }), ...files };
    for (const [name, content] of Object.entries(contents)) await writeFile(join(words, code, name), content);
  }
  return words;
}

/** Saves an operator's lists, and returns the flags that serve them at every size. */
export async function operatorFlags(...codes: (keyof typeof lists)[]) {
  return ["--allow-variants", "--words", await saveLists(Object.fromEntries(codes.map((code) => [code, lists[code]])))];
}
