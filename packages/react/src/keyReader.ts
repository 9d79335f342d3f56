// Reads a physical keyboard. It ignores shortcuts, and understands AltGr, Option and dead keys.

import { lettersFor, type Language } from "@fivesix/client";
import { letterByPosition } from "./keyPosition.ts";

type Press = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "altKey" | "metaKey" | "repeat" | "isComposing" | "getModifierState">;

const [GRAVE, ACUTE, CIRCUMFLEX, TILDE, DIAERESIS, CARON] = ["\u0300", "\u0301", "\u0302", "\u0303", "\u0308", "\u030c"];
const ANY_ACCENT = `${ACUTE}${GRAVE}${CIRCUMFLEX}${TILDE}${DIAERESIS}${CARON}\u0304\u0306\u0307\u030a\u030b\u0327\u0328`;

// A browser does not say which accent a dead key holds. These are the usual ones for each place, without and with Shift.
const USUAL_ACCENTS: Record<string, [string, string]> = {
  KeyE: [ACUTE, ACUTE],
  KeyI: [CIRCUMFLEX, CIRCUMFLEX],
  KeyN: [TILDE, TILDE],
  KeyU: [DIAERESIS, DIAERESIS],
  Backquote: [GRAVE, TILDE],
  Digit6: [CIRCUMFLEX, CIRCUMFLEX],
  Quote: [ACUTE, DIAERESIS],
  BracketLeft: [CIRCUMFLEX + GRAVE, DIAERESIS + CIRCUMFLEX],
  BracketRight: [DIAERESIS, CIRCUMFLEX],
  Equal: [ACUTE, CARON + GRAVE],
};

/** What Shift makes of a key on the Korean keyboard. */
const SHIFTED_JAMO: Record<string, string> = { ㅂ: "ㅃ", ㅈ: "ㅉ", ㄷ: "ㄸ", ㄱ: "ㄲ", ㅅ: "ㅆ", ㅐ: "ㅒ", ㅔ: "ㅖ" };

const MODIFIERS = ["Shift", "CapsLock", "Alt", "AltGraph", "Control"];

/** Ctrl+Backspace, or Option+Backspace on a Mac. Both together are AltGr, and with Shift it is the browser's. */
const deletesWord = (event: Press) => event.key === "Backspace" && event.ctrlKey !== event.altKey && !event.metaKey && !event.shiftKey;

function isShortcut(event: Press, apple: boolean): boolean {
  if (event.metaKey) return true;
  if (!event.ctrlKey && !event.altKey) return false;
  // AltGr and Option choose another character, so a plain letter or Enter under them is still a shortcut.
  if (event.key !== "Dead" && /^[ -~]+$/.test(event.key)) return true;
  if (apple) return event.ctrlKey;
  // Windows reports AltGr as Ctrl+Alt, and lets Ctrl+Alt stand in for it.
  return !event.getModifierState("AltGraph") && !(event.ctrlKey && event.altKey && /\p{Script=Latin}/u.test(event.key));
}

/**
 * Returns a function that turns each key press into Enter, Backspace, Clear, "_" for a blank, text for `lettersFor`, or null.
 * After a dead key, most systems deliver the next letter with its accent. Outside a text field macOS delivers it
 * without, so the accents that may have been meant are appended to it.
 */
export function keyReader(apple: boolean) {
  let heldAccents = "";
  return (event: Press, language?: Language): string | null => {
    if (MODIFIERS.includes(event.key) || event.isComposing) return null;
    const accents = heldAccents;
    heldAccents = "";
    if (deletesWord(event)) return "Clear";
    if (isShortcut(event, apple)) return null;
    if (event.key === "Dead") {
      heldAccents = (USUAL_ACCENTS[event.code]?.[Number(event.shiftKey)] ?? "") + ANY_ACCENT;
      return null;
    }
    if (event.key === "Enter") return event.repeat ? null : "Enter";
    // After a dead key, Backspace takes back the accent alone, and Space types it alone.
    if (event.key === "Backspace" || event.key === "Delete") return accents ? null : "Backspace";
    if (event.key === " " || event.key === "_") return accents ? null : "_";
    const byPosition = language && letterByPosition(event, language);
    if (byPosition) return (event.shiftKey && SHIFTED_JAMO[byPosition]) || byPosition;
    // A Turkish layout has two kinds of i, and either will do for a language that has one.
    if (/^[ıİ]$/.test(event.key) && lettersFor(event.key, language).length === 0) return "i";
    const character = event.key.normalize("NFC");
    if (!/^[\p{L}\p{M}]$/u.test(character)) return null;
    return character.normalize("NFD") === character ? character + accents : character;
  };
}
