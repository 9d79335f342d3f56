import { lettersFor, type Language } from "@fivesix/client";

/** Counts the tiles that a word would take. It is undefined if the word has anything but the language's letters. */
export function countTiles(word: string, language: Language) {
  const tiles = (word.match(/\P{M}\p{M}*/gu) ?? []).map((character) => lettersFor(character, language));
  return tiles.some((letters) => letters.length === 0) ? undefined : tiles.flat().length;
}

/** Drops the spaces and the invisible characters that come with a copied word. */
export const tidyWord = (typed: string) => typed.replace(/\p{Cf}/gu, "").trim();
