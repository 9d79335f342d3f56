// Every word that the app itself says. The language can change, so read `text` when drawing, never at a file's top level.

import { browserLanguage } from "../lib/browserLanguage";
import { en, type Text } from "./en";
import { es } from "./es";
import { fr } from "./fr";

export const TEXTS = [en, es, fr];

export let text: Text = en;

/** Switches to the first of these languages that has a text. Failing those it takes the browser's, and then English. */
export function chooseText(...codes: (string | undefined)[]) {
  text = browserLanguage(TEXTS, codes.filter((code) => code !== undefined)) ?? browserLanguage(TEXTS) ?? en;
  document.documentElement.lang = text.code;
}
