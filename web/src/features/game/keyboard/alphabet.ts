// Decides which letter of a game a typed character counts as. Only the server's `folds` are used for this, because
// changing case here would turn ß into two letters, and would confuse the Turkish İ and I.

import type { Game, Language, Offer } from "../../../api/types";

interface Alphabet extends Pick<Language, "keyboard_rows" | "folds"> {
  /** This is set if the server no longer lists the language. Any letter is then let through for the server to judge. */
  open?: boolean;
}

const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const QWERTY_FOLDS = Object.fromEntries(Array.from(QWERTY.join(""), (letter) => [letter.toLowerCase(), letter]));
const KEYS_IN_A_ROW = 10;

export function alphabetOf(game: Pick<Game, "language" | "keyboard"> | null, offer: Offer | null): Alphabet {
  const listed = offer?.languages.find(({ code }) => code === game?.language);
  if (listed) return listed;
  const others = Object.keys(game?.keyboard ?? {}).filter((letter) => !QWERTY.join("").includes(letter));
  const extraRows = others.join("").match(new RegExp(`.{1,${KEYS_IN_A_ROW}}`, "gu")) ?? [];
  return { keyboard_rows: [...extraRows, ...QWERTY], folds: QWERTY_FOLDS, open: true };
}

/**
 * Returns the letter that typed text counts as, or null. The text is one character. If a dead key came before it, it
 * is followed by the accents that the dead key may have meant, as combining marks with the likeliest first.
 */
export function letterFor(typed: string, { keyboard_rows, folds, open }: Alphabet): string | null {
  const letters = [...keyboard_rows.join("")];
  const known = (character: string) => (letters.includes(character) ? character : folds[character]);
  const [base = "", ...marks] = typed;
  const accented = marks.map((mark) => known((base + mark).normalize("NFC"))).find(Boolean);
  return accented ?? known(base.normalize("NFC")) ?? (open ? base : null);
}
