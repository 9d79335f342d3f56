// Decides which letters of a game a typed character counts as. Only the server's `folds` and `expansions` are used for
// this, because changing case here would turn ß into two letters, confuse the Turkish İ and I, and spoil Georgian.

import type { Catalog, Game, Language } from "../../../api/types";
import { findLanguage } from "../rules";
import { QWERTY } from "./layout";

interface Alphabet extends Pick<Language, "keyboard_rows" | "folds" | "expansions" | "direction"> {
  /** This is set if the server no longer lists the language. Any letter is then let through for the server to judge. */
  acceptsAnyLetter?: boolean;
}

const QWERTY_FOLDS = Object.fromEntries(Array.from(QWERTY.join(""), (letter) => [letter.toLowerCase(), letter]));
const KEYS_IN_A_ROW = 10;

export function alphabetOf(game: Pick<Game, "language" | "keyboard"> | null, catalog: Catalog | null): Alphabet {
  const listed = findLanguage(game?.language, catalog);
  if (listed) return listed;
  const others = Object.keys(game?.keyboard ?? {}).filter((letter) => !QWERTY.join("").includes(letter));
  const extraRows = others.join("").match(new RegExp(`.{1,${KEYS_IN_A_ROW}}`, "gu")) ?? [];
  return { keyboard_rows: [...extraRows, ...QWERTY], folds: QWERTY_FOLDS, expansions: {}, direction: "ltr", acceptsAnyLetter: true };
}

/**
 * Returns the letters that typed text counts as: usually one, none if it is no letter of the game, and several for the
 * likes of œ. The text is one character. If a dead key came before it, it is followed by the accents that the dead key
 * may have meant, as combining marks with the likeliest first.
 */
export function lettersFor(typed: string, { keyboard_rows, folds, expansions, acceptsAnyLetter }: Alphabet): string[] {
  const letters = [...keyboard_rows.join("")];
  const known = (character: string) => (letters.includes(character) ? character : (folds[character] ?? expansions[character]));
  const [base = "", ...marks] = typed;
  const accented = marks.map((mark) => known((base + mark).normalize("NFC"))).find(Boolean);
  return [...(accented ?? known(base.normalize("NFC")) ?? (acceptsAnyLetter ? base : ""))];
}

/** Returns a whole word as the board would show it. A character that is no letter of the game stays as it is. */
export function normalizeWord(word: string, alphabet: Alphabet): string {
  return Array.from(word.normalize("NFC"), (character) => lettersFor(character, alphabet).join("") || character).join("");
}
