// Which letter of a game a typed character counts as. Only the server's `folds` decide: changing case here would
// make two letters of ß, and confuse the Turkish İ and I.

import type { Game, Language, Offer } from "../api/types";

interface Alphabet extends Pick<Language, "keyboard_rows" | "folds"> {
  /** The language is no longer listed, so the server must judge any letter that is not known here. */
  open?: boolean;
}

const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const QWERTY_FOLDS = Object.fromEntries(Array.from(QWERTY.join(""), (letter) => [letter.toLowerCase(), letter]));
const KEYS_IN_A_ROW = 10;

export function alphabetOf(game: Game | null, offer: Offer | null): Alphabet {
  const listed = offer?.languages.find(({ code }) => code === game?.language);
  if (listed) return listed;
  const others = Object.keys(game?.keyboard ?? {}).filter((letter) => !QWERTY.join("").includes(letter));
  const extraRows = others.join("").match(new RegExp(`.{1,${KEYS_IN_A_ROW}}`, "gu")) ?? [];
  return { keyboard_rows: [...extraRows, ...QWERTY], folds: QWERTY_FOLDS, open: true };
}

/**
 * The letter that typed text counts as, or null. The text is one character, perhaps followed by the combining marks
 * that a dead key before it may have meant, likeliest first.
 */
export function letterFor(typed: string, { keyboard_rows, folds, open }: Alphabet): string | null {
  const letters = [...keyboard_rows.join("")];
  const known = (character: string) => (letters.includes(character) ? character : folds[character]);
  const [base = "", ...marks] = typed;
  const accented = marks.map((mark) => known((base + mark).normalize("NFC"))).find(Boolean);
  return accented ?? known(base.normalize("NFC")) ?? (open ? base : null);
}
