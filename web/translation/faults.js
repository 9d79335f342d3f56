// Compares a language's file with the English one.

import { TYPE } from "@formatjs/icu-messageformat-parser";
import { elementsOf, parametersOf } from "./catalog.js";

/** Counts are whole, and these show every form that a language has below a million. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

const flatten = (messages, path = "") =>
  Object.entries(messages).flatMap(([key, inner]) => (typeof inner === "string" ? [[path + key, inner]] : flatten(inner, `${path}${key}.`)));

function pluralFaults({ pluralType, options }, code) {
  const rules = new Intl.PluralRules(code, { type: pluralType });
  const needed = new Set(COUNTS.filter((count) => !options[`=${count}`]).map((count) => rules.select(count)));
  const unknown = Object.keys(options).filter((form) => !form.startsWith("=") && !rules.resolvedOptions().pluralCategories.includes(form));
  return [...[...needed].filter((form) => !options[form]).map((form) => `lacks the form "${form}"`), ...unknown.map((form) => `never uses the form "${form}"`)];
}

function messageFaults(key, message, english, code) {
  const [used, given] = [parametersOf(message), parametersOf(english)];
  const [usedNames, givenNames] = [used, given].map((types) => Object.keys(types).sort().join(", "));
  if (usedNames !== givenNames) return [`has the parameters (${usedNames}), not (${givenNames})`];

  const elements = elementsOf(message);
  // The server only fills in parameters, and the page passes no dates or tags.
  const supported = [TYPE.literal, TYPE.argument, ...(key.startsWith("server.") ? [] : [TYPE.number, TYPE.plural, TYPE.pound, TYPE.select])];
  const isolated = english.match(/\u2068\{\w+\}\u2069/g) ?? [];
  return [
    ...elements.filter(({ type }) => !supported.includes(type)).map(({ type }) => `cannot have a ${TYPE[type]}`),
    ...Object.keys(used).filter((name) => used[name] === "number" && given[name] !== "number").map((name) => `counts ${name}, which may not be a number`),
    ...isolated.filter((part) => !message.includes(part)).map((part) => `lacks \\u2068 and \\u2069 around ${part.slice(1, -1)}`),
    ...elements.filter(({ type }) => type === TYPE.plural).flatMap((plural) => pluralFaults(plural, code)),
  ];
}

/** Returns a sentence for each fault. */
export function faultsOf(code, language, english) {
  const [messages, originals] = [new Map(flatten(language)), new Map(flatten(english))];
  function faultsAt(key) {
    if (!messages.get(key)) return ["is missing"];
    if (!originals.has(key)) return ["is not in English"];
    try {
      return messageFaults(key, messages.get(key), originals.get(key), code);
    } catch (error) {
      return [`is not a valid ICU message: ${error.message}`];
    }
  }
  return [...new Set([...originals.keys(), ...messages.keys()])].flatMap((key) => faultsAt(key).map((fault) => `${key} ${fault}`));
}
