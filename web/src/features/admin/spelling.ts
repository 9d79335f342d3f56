import { lettersFor, type Language } from "@fivesix/client";
import { tilesOf } from "@fivesix/react";

/** Counts the tiles that a word would take. It is undefined if the word has anything but the language's letters. */
export function countTiles(word: string, language: Language) {
  return [...word.normalize()].some((character) => lettersFor(character, language).length === 0) ? undefined : tilesOf(word, language).length;
}

/** Drops the spaces and the invisible characters that come with a copied word. */
export const tidyWord = (typed: string) => typed.replace(/\p{Cf}/gu, "").trim();
