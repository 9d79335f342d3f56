// Decides which letters of a game a typed character counts as. Only the server's `folds` and `expansions` are used for
// this, because changing case here would turn ß into two letters, confuse the Turkish İ and I, and spoil Georgian.

import type { Catalog, Language } from "../types.ts";

/** Ignores the code's letter case. */
export const findLanguage = (wanted: string | undefined, catalog: Catalog | null) =>
  catalog?.languages.find(({ code }) => code.toLowerCase() === wanted?.toLowerCase());

/**
 * Returns the letters that typed text counts as: usually one, none if it is no letter of the game, and several for the
 * likes of œ. The text is one character. If a dead key came before it, it is followed by the accents that the dead key
 * may have meant, as combining marks with the likeliest first.
 */
export function lettersFor(typed: string, language?: Language): string[] {
  const [base = "", ...marks] = typed;
  // The name of a key, such as "Shift", is no letter.
  if (!/^.\p{M}*$/u.test(typed)) return [];
  // Without the language's alphabet, any letter is let through for the server to judge.
  if (!language) return [base.replace(/[a-z]/, (letter) => letter.toUpperCase())];
  const { keyboard_rows, folds, expansions } = language;
  const known = (character: string) => ([...keyboard_rows.join("")].includes(character) ? character : (folds[character] ?? expansions[character]));
  return [...([...marks, ""].map((mark) => known((base + mark).normalize())).find(Boolean) ?? "")];
}
