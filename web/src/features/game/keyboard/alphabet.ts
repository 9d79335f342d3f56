// Decides which letters of a game a typed character counts as. Only the server's `folds` and `expansions` are used for
// this, because changing case here would turn ß into two letters, confuse the Turkish İ and I, and spoil Georgian.

import type { Game, Language, Offer } from "../../../api/types";
import { languageNamed } from "../rules";

interface Alphabet extends Pick<Language, "keyboard_rows" | "folds" | "expansions" | "direction"> {
  /** This is set if the server no longer lists the language. Any letter is then let through for the server to judge. */
  open?: boolean;
}

const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const QWERTY_FOLDS = Object.fromEntries(Array.from(QWERTY.join(""), (letter) => [letter.toLowerCase(), letter]));
const KEYS_IN_A_ROW = 10;

export function alphabetOf(game: Pick<Game, "language" | "keyboard"> | null, offer: Offer | null): Alphabet {
  const listed = languageNamed(game?.language, offer);
  if (listed) return listed;
  const others = Object.keys(game?.keyboard ?? {}).filter((letter) => !QWERTY.join("").includes(letter));
  const extraRows = others.join("").match(new RegExp(`.{1,${KEYS_IN_A_ROW}}`, "gu")) ?? [];
  return { keyboard_rows: [...extraRows, ...QWERTY], folds: QWERTY_FOLDS, expansions: {}, direction: "ltr", open: true };
}

/**
 * Returns the letters that typed text counts as: usually one, none if it is no letter of the game, and several for the
 * likes of œ. The text is one character. If a dead key came before it, it is followed by the accents that the dead key
 * may have meant, as combining marks with the likeliest first.
 */
export function lettersFor(typed: string, { keyboard_rows, folds, expansions, open }: Alphabet): string[] {
  const letters = [...keyboard_rows.join("")];
  const known = (character: string) => (letters.includes(character) ? character : (folds[character] ?? expansions[character]));
  const [base = "", ...marks] = typed;
  const accented = marks.map((mark) => known((base + mark).normalize("NFC"))).find(Boolean);
  return [...(accented ?? known(base.normalize("NFC")) ?? (open ? base : ""))];
}

/** Returns a whole word as the board would show it. A character that is no letter of the game stays as it is. */
export function spell(word: string, alphabet: Alphabet): string {
  return Array.from(word.normalize("NFC"), (character) => lettersFor(character, alphabet).join("") || character).join("");
}
