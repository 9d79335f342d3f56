import { defineMessages, textLanguage } from "./index";

const smallNumbers = defineMessages({
  en: ["no", "one", "two", "three", "four", "five", "six", "seven"],
  es: ["cero", "una", "dos", "tres", "cuatro", "cinco", "seis", "siete"],
  fr: ["zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept"],
});

export const formatNumber = (count: number) => count.toLocaleString(textLanguage);

/** A count of letters, as a word. */
export const numberAsWord = (count: number) => smallNumbers()[count] ?? formatNumber(count);
