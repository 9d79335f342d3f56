// A list as its form holds it, and as the server takes it.

import type { Schemas } from "@fivesix/client";
import type { StoredList } from "../../../api/admin";

export interface Draft {
  name: string;
  /** Null for a list that has an alphabet of its own. */
  extends: string | null;
  hints: boolean;
  text: string;
}

const MAX_CODE_LENGTH = 32;
const HEADINGS = "Word\tClue";

export const CODE_PATTERN = `[a-z0-9_\\-]{1,${MAX_CODE_LENGTH}}`;

export function suggestCode(name: string) {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, MAX_CODE_LENGTH);
}

const asCell = (clue: string) => (clue.includes('"') ? `"${clue.replaceAll('"', '""')}"` : clue);

/** Clues go in a table with headings, which the server reads back whatever they hold. */
function asText({ words }: StoredList) {
  if (!words.some(({ clue }) => clue)) return words.map(({ spelling }) => spelling).join("\n");
  return [HEADINGS, ...words.map(({ spelling, clue }) => `${spelling}\t${asCell(clue ?? "")}`)].join("\n");
}

/** A tab cannot be typed into the box, so a clue that is added to the table follows a dash. */
const withTabs = (text: string) => (text.startsWith(HEADINGS) ? text.replace(/^(\S+)\t? +[-–—] +(?=[^\t\n]*$)/gm, "$1\t") : text);

export const draftOf = (list: StoredList): Draft => ({ name: list.name, extends: list.extends, hints: list.hints, text: asText(list) });

/** The settings that were given through the API are kept, and so are words that were not touched, even one that reads as a heading. */
export function requestOf({ text, ...draft }: Draft, list?: StoredList): Schemas["OperatorList"] {
  return { ...list?.settings, ...draft, ...(list && text === asText(list) ? { words: list.words } : { text: withTabs(text) }) };
}
