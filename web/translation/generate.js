// Writes the types of the English messages. With --check, it fails if they are out of date.

import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { PAGES, parametersOf, readLanguage, sectionsOf } from "./catalog.js";

function typeOfMessage(message) {
  const parameters = Object.entries(parametersOf(message)).map(([name, type]) => `${name}: ${type}`);
  if (parameters.length === 0) return "string";
  return parameters.length === 1 ? `(${parameters[0]}) => string` : `(values: { ${parameters.join("; ")} }) => string`;
}

function typeOf(messages, indent) {
  if (typeof messages === "string") return typeOfMessage(messages);
  const fields = Object.entries(messages).map(([key, inner]) => `${indent}  ${/^\w+$/.test(key) ? key : JSON.stringify(key)}: ${typeOf(inner, `${indent}  `)};\n`);
  return `{\n${fields.join("")}${indent}}`;
}

const declare = (name, declaration) => `declare module "messages:${name}" {\n  export const ${declaration};\n}\n`;

const sections = new Map(PAGES.flatMap((page) => sectionsOf(readLanguage("en"), page)));
const code = [
  `// Code generated from web/messages/en.json by "npm run generate". DO NOT EDIT.\n`,
  ...PAGES.map((page) => declare(page, `TEXT_LANGUAGES: import("./index").TextLanguage[]`)),
  ...Array.from(sections, ([name, messages]) => declare(name, `text: () => ${typeOf(messages, "  ")}`)),
].join("\n");

const file = `${import.meta.dirname}/../src/text/generated.d.ts`;
if (!process.argv.includes("--check")) writeFileSync(file, code);
else if (readFileSync(file, "utf8") !== code) throw new Error("web/src/text/generated.d.ts is out of date. Run: npm run generate");
