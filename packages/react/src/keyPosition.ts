// A layout of another script types by position, so that nobody has to switch layouts to play.

import { lettersFor, type Language } from "@fivesix/client";
import { QWERTY } from "./alphabet.ts";
import { isAlphabetical } from "./layout.ts";

const PUNCTUATION_CODES = [["BracketLeft", "BracketRight"], ["Semicolon", "Quote"], ["Comma", "Period", "Slash"]];
const CODES = QWERTY.map((letters, row) => [...letters.map((letter) => `Key${letter}`), ...(PUNCTUATION_CODES[row] ?? [])]);

/** Greek and Hebrew have punctuation on these letter keys. So do AZERTY and Dvorak on others, where it must type nothing. */
const NON_LATIN_PUNCTUATION = ["KeyQ;", "KeyQ/", "KeyW'", "KeyW׳"];

const isLatin = (text: string) => /\p{Script=Latin}/u.test(text);
const isLetter = (text: string) => /^[\p{L}\p{M}]{1,2}$/u.test(text);

function letterAt(code: string, rows: string[][]) {
  const row = CODES.findIndex((codes) => codes.includes(code));
  return rows[row]?.[CODES[row]?.indexOf(code) ?? 0];
}

/** The letter that the language's own layout has on this key, if the active layout is of another script. */
export function letterByPosition({ key, code, shiftKey, altKey }: Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "altKey">, language: Language) {
  if (altKey || lettersFor(key, language).length > 0) return undefined;
  const rows = language.keys;
  // An input method keeps the character to itself.
  const isHidden = key === "Process";
  if (isLatin(rows.flat().join(""))) {
    const isForeign = isHidden || (isLetter(key) && !isLatin(key)) || NON_LATIN_PUNCTUATION.includes(code + key);
    return isForeign ? letterAt(code, QWERTY) : undefined;
  }
  // Positions are known only if the rows copy a physical keyboard from its first key, as ЙЦУКЕН does and Greek does not.
  const copiesKeyboard = rows.length === QWERTY.length && (rows[0]?.length ?? 0) >= 10 && !isAlphabetical(rows);
  const isForeign = isHidden || (isLetter(key) ? isLatin(key) : !shiftKey);
  return copiesKeyboard && isForeign ? letterAt(code, rows) : undefined;
}
