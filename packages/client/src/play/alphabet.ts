// Decides which letters of a game a typed character counts as. Only the server's `folds` and `expansions` are used for
// this, because changing case here would turn ß into two letters, confuse the Turkish İ and I, and spoil Georgian.

import type { Catalog, Language } from "../types.ts";

/** Ignores the code's letter case. */
export const findLanguage = (wanted: string | undefined, catalog: Catalog | null) =>
  catalog?.languages.find(({ code }) => code.toLowerCase() === wanted?.toLowerCase());

/**
 * Returns the keys that typed text counts as: usually one, none if it is no letter of the game, and several for the
 * likes of œ or a Korean syllable. The text is a key or one character. If a dead key came before it, it is followed by the
 * accents that the dead key may have meant, as combining marks with the likeliest first.
 */
export function lettersFor(typed: string, language?: Language): string[] {
  const keys = language?.keys.flat();
  if (keys?.includes(typed)) return [typed];
  const [base = "", ...marks] = typed;
  // The name of a key, such as "Shift", is no letter.
  if (!/^.\p{M}*$/u.test(typed)) return [];
  // Without the language's alphabet, any letter is let through for the server to judge.
  if (!language) return [base.replace(/[a-z]/, (letter) => letter.toUpperCase())];
  const known = (character: string) => (keys?.join("").includes(character) ? character : (language.folds[character] ?? language.expansions[character]));
  const parts = [...base.normalize("NFD")].map(known);
  return [...([...marks, ""].map((mark) => known((base + mark).normalize())).find(Boolean) ?? (parts.every(Boolean) ? parts.join("") : ""))];
}

/** Whether a key is a vowel sign or the like, which has no tile of its own. */
export const isSign = (key: string) => /^[\p{M}ำຳ]/u.test(key);

/** It looks like the one letter แ, and is often typed for it. */
const THAI_E_TWICE = "\u0e40\u0e40";

/** Spells a tile as the server will, in whichever order its signs were typed. */
export const standardTile = (tile: string) =>
  tile
    .normalize()
    .replace(/(\u0e33)([\u0e48-\u0e4b])/, "$2$1")
    .replace(/([\u0e48-\u0e4b])([\u0e31\u0e34-\u0e37])/, "$2$1")
    .replace(THAI_E_TWICE, "\u0e41");

/** Whether a key makes one tile with those before it, as a sign does, a consonant after a virama, or the end of a digraph. */
export function joinsTile(tiles: string[], key: string, language?: Language) {
  const before = tiles.join("");
  const isCluster = tiles.length === 1 && (isSign(key) || /[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]$/.test(before));
  return !(before + key).includes("_") && (isCluster || before + key === THAI_E_TWICE || language?.keys.flat().includes(before + key));
}
