import { textLanguage, translated } from "./index";

const smallNumbers = translated({
  en: ["no", "one", "two", "three", "four", "five", "six", "seven"],
  es: ["cero", "una", "dos", "tres", "cuatro", "cinco", "seis", "siete"],
  fr: ["zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept"],
});

export const figure = (count: number) => count.toLocaleString(textLanguage);

/** A count of letters, as a word. */
export const spelled = (count: number) => smallNumbers()[count] ?? figure(count);
