// Word lists of an operator's own.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface List {
  answers?: string[];
  /** The contents of language.json. */
  language?: object;
  /** The folder's other files, by name. */
  files?: Record<string, string>;
}

export const classWords = ["because", "friend", "people", "school", "said", "answer", "know"];

/** Lists in many scripts and sizes. */
export const lists = {
  class: { answers: classWords, language: { name: "Year 3 spellings", extends: "en" } },
  he: {
    answers: ["שולחן", "מחברת", "תלמיד", "משפחה"],
    language: { name: "עברית" },
    files: { "definitions.tsv": "שולחן\tרהיט בעל משטח ישר ורגליים." },
  },
  hi: { answers: ["नमस्ते"], files: { "allowed.txt": "किताब" } },
  hr: { answers: ["ljubav"], language: { letters: ["LJ", "NJ", "DŽ"] }, files: { "allowed.txt": "koljen\nžabac" } },
  ko: { answers: ["과자"], files: { "allowed.txt": "사랑" } },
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
  zoo: { answers: ["tiger", "zebra"], language: { extends: "en" }, files: { "definitions.tsv": "zebra\ta striped horse" } },
  tiere: { answers: ["größe", "käfig"] },
  long: { answers: ["planet", "rocket", "gravity"] },
  wide: {
    answers: ["gravity"],
    language: {
      alphabet: "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÀÂÄÅÇÉÈÊËÍÎÏÑÓÔÖØÚÛÜÝ",
      keyboard_rows: ["ÁÀÂÄÅÇÉÈÊËÍÎ", "QWERTYUIOPÏÑ", "ASDFGHJKLÓÔÖ", "ZXCVBNMØÚÛÜÝ"],
    },
  },
} satisfies Record<string, List>;

/** A class's list that stands alone, with an alphabet of just its words' letters. */
export const classList = (answers = classWords) => ({ class: { answers, language: { name: "Year 3 spellings" } } });

/** Saves lists in a folder of words, over any that it has under the same codes. */
export function saveLists(words: string, byCode: Record<string, List>) {
  for (const [code, { answers, language, files }] of Object.entries(byCode)) {
    mkdirSync(join(words, code), { recursive: true });
    const contents = { "answers.txt": answers?.join("\n"), "language.json": JSON.stringify(language), ...files };
    for (const [name, content] of Object.entries(contents)) if (content) writeFileSync(join(words, code, name), content);
  }
}
