// The UI language. Messages are in a text.ts beside the code that uses them, so that each chunk carries only its own.

import { browserLanguage } from "../lib/browserLanguage";

export const TEXT_LANGUAGES = [
  { code: "en", name: "English" },
  { code: "es", name: "Español" },
  { code: "fr", name: "Français" },
] as const;

type TextLanguage = (typeof TEXT_LANGUAGES)[number]["code"];

export let textLanguage: TextLanguage = "en";

/** Switches to the first of these languages that has a text. Failing those it takes the browser's, and then English. */
export function setTextLanguage(...codes: (string | undefined)[]) {
  const wanted = codes.filter((code) => code !== undefined);
  textLanguage = (browserLanguage(TEXT_LANGUAGES, wanted) ?? browserLanguage(TEXT_LANGUAGES))?.code ?? "en";
  document.documentElement.lang = textLanguage;
}

/**
 * Takes the same messages in every language, typed by the English ones, and returns a getter for the current language.
 * The language can change, so call the getter during render, never at module level.
 */
export function defineMessages<T>(texts: { en: T } & Record<Exclude<TextLanguage, "en">, NoInfer<T>>): () => T {
  return () => texts[textLanguage];
}
