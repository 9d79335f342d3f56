// Reads the files in web/messages, and compiles their ICU messages, so that the page needs no parser.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import compile from "icu-minify/compile";

export const messagesDir = join(import.meta.dirname, "../messages");

export const PAGES = ["game", "editor"];

export function readLanguage(code) {
  try {
    return JSON.parse(readFileSync(join(messagesDir, `${code}.json`), "utf8"));
  } catch (cause) {
    throw new Error(`web/messages/${code}.json cannot be read: ${cause.message}`, { cause });
  }
}

/** English is first. */
export function languageCodes() {
  const codes = readdirSync(messagesDir).filter((name) => name.endsWith(".json")).map((name) => basename(name, ".json"));
  return ["en", ...codes.filter((code) => code !== "en")];
}

/** Lists a message's elements, with those in its branches. */
export function elementsOf(message) {
  const flatten = (elements) => elements.flatMap((element) => [element, ...Object.values(element.options ?? {}).flatMap(({ value }) => flatten(value))]);
  return flatten(parse(message));
}

/** Maps each of a message's parameters to its type in TypeScript. */
export function parametersOf(message) {
  const types = {};
  for (const { type, value } of elementsOf(message)) {
    if (type === TYPE.plural || type === TYPE.number) types[value] = "number";
    else if (type !== TYPE.literal && type !== TYPE.pound) types[value] ??= "string | number";
  }
  return types;
}

/** A page's sections, as pairs of a name such as "game/help" and its messages. */
export const sectionsOf = (language, page) => ["shared", page].flatMap((part) => Object.entries(language[part] ?? {}).map(([name, messages]) => [`${part}/${name}`, messages]));

/** Returns a `Compiled` of src/text/messages.ts. It has English's keys, and English's message wherever the translation has none. */
export function compileMessages(english, translated, path) {
  if (typeof english !== "string") {
    return Object.fromEntries(Object.entries(english).map(([key, inner]) => [key, compileMessages(inner, translated?.[key], `${path}.${key}`)]));
  }
  try {
    const compiled = compile(translated ?? english);
    const names = Object.keys(parametersOf(english));
    return names.length === 0 ? compiled : [compiled, ...names];
  } catch (cause) {
    throw new Error(`${path} is not a valid ICU message: ${cause.message}`, { cause });
  }
}

/** Each language of a page. All but English, which is in the page's scripts, have a file to fetch. */
export function languagesOf(page) {
  const english = readLanguage("en");
  return languageCodes().map((code) => {
    if (code === "en") return { code, name: english.name };
    const language = readLanguage(code);
    const translated = Object.fromEntries(sectionsOf(language, page));
    const sections = sectionsOf(english, page).map(([name, messages]) => [name, compileMessages(messages, translated[name], `${code}.json: ${name}`)]);
    const source = JSON.stringify(Object.fromEntries(sections));
    const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
    return { code, name: language.name ?? code, path: `assets/${page}-text.${code}.${hash}.json`, source };
  });
}
