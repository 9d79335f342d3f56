// The language of the page's own words. The words are in a text.ts beside the code that says them, so that each script
// carries only its own.

import { browserLanguage } from "../lib/browserLanguage";

export const TEXT_LANGUAGES = [
  { code: "en", name: "English" },
  { code: "es", name: "Español" },
  { code: "fr", name: "Français" },
] as const;

type TextLanguage = (typeof TEXT_LANGUAGES)[number]["code"];

export let textLanguage: TextLanguage = "en";

/** Switches to the first of these languages that has a text. Failing those it takes the browser's, and then English. */
export function chooseText(...codes: (string | undefined)[]) {
  const wanted = codes.filter((code) => code !== undefined);
  textLanguage = (browserLanguage(TEXT_LANGUAGES, wanted) ?? browserLanguage(TEXT_LANGUAGES))?.code ?? "en";
  document.documentElement.lang = textLanguage;
}

/**
 * Takes the same words in every language, with English setting their shape, and returns a function that gives them in
 * the current one. The language can change, so call that function when drawing, never at a file's top level.
 */
export function translated<T>(texts: { en: T } & Record<Exclude<TextLanguage, "en">, NoInfer<T>>): () => T {
  return () => texts[textLanguage];
}
