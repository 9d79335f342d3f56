import { isSign, joinsTile, languageOnBoard, lettersFor, type Game, type Language, type PlayState } from "@fivesix/client";

export const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"].map((row) => [...row]);
const KEYS_IN_A_ROW = 10;

/** The keys of the board's language. If the server no longer lists it, they are QWERTY and any letters that have been guessed. */
export function alphabetOf(state: PlayState): Pick<Language, "keys" | "direction"> {
  const listed = languageOnBoard(state);
  if (listed) return listed;
  const guessed = state.board.kind === "game" ? Object.keys(state.board.game.keyboard) : [];
  const others = guessed.filter((letter) => !QWERTY.flat().includes(letter));
  const extraRows = Array.from({ length: Math.ceil(others.length / KEYS_IN_A_ROW) }, (_, row) => others.slice(row * KEYS_IN_A_ROW, (row + 1) * KEYS_IN_A_ROW));
  return { keys: [...extraRows, ...QWERTY], direction: "ltr" };
}

/** Splits a whole word as the board would show it. A character that is no letter of the language stays as it is. */
export function tilesOf(word: string, language?: Language): string[] {
  const tiles: string[] = [];
  // Text from a PDF has the Thai vowel AM in two parts, around any tone mark.
  for (const character of word.normalize().replace(/\u0e4d([\u0e48-\u0e4b]?)\u0e32/g, "$1\u0e33")) {
    const letters = lettersFor(character, language);
    for (const letter of letters.length > 0 ? letters : [character]) {
      const joined = [2, 1].find((count) => tiles.length >= count && joinsTile(tiles.slice(-count), letter, language)) ?? 0;
      tiles.push(tiles.splice(tiles.length - joined).join("") + letter);
    }
  }
  return tiles;
}

/** The key presses that type a word. A digraph is one, since its characters might not all fit in the row. */
export const pressesFor = (word: string, language?: Language) => tilesOf(word, language).flatMap((tile) => (language?.keys.flat().includes(tile) ? [tile] : [...tile]));

/**
 * What the guesses tell of each key. Where tiles are clusters, a key has the best result of those that hold it, and is never
 * absent: क may be in the word as कि, though it is not there by itself.
 */
export function resultsOfKeys(keys: string[][], byTile: Game["keyboard"]): Game["keyboard"] {
  if (!keys.flat().some(isSign)) return byTile;
  const tilesThatAre = (result: string) => Object.keys(byTile).filter((tile) => byTile[tile] === result);
  return Object.fromEntries((["present", "correct"] as const).flatMap((result) => [...tilesThatAre(result).join("")].map((key) => [key, result])));
}
