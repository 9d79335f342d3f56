import type { Difficulty, Offer } from "../api/types";
import { browserLanguage } from "../locale";

/** What the player would like. The server may not offer it. */
export interface Rules {
  difficulty: Difficulty;
  dictionary: boolean;
  /** Unset until the player chooses, so that it follows the browser. */
  language?: string;
  wordLength: number;
  maxAttempts: number;
}

const nearest = (offered: number[], wanted: number) =>
  offered.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0] ?? wanted;

export const playableLanguages = (offer: Offer) => offer.languages.filter(({ word_lengths }) => word_lengths.length > 0);

/** The closest to the player's wishes that is on offer. */
export function nearestOnOffer(rules: Rules, offer: Offer) {
  const languages = playableLanguages(offer);
  const named = (wanted?: string) => languages.find(({ code }) => code === wanted);
  const language = named(rules.language) ?? browserLanguage(languages) ?? named("en") ?? languages[0];
  return {
    language,
    wordLength: nearest(language?.word_lengths ?? [], rules.wordLength),
    maxAttempts: nearest(offer.max_attempts, rules.maxAttempts),
  };
}

export const languageOf = (rules: Rules, offer: Offer | null) => (offer && nearestOnOffer(rules, offer).language?.code) ?? "en";

/** The options of a new game or challenge. */
export function optionsOf(rules: Rules, offer: Offer) {
  const { language, wordLength, maxAttempts } = nearestOnOffer(rules, offer);
  const variant = language && { language: language.code, word_length: wordLength, max_attempts: maxAttempts };
  return { difficulty: rules.difficulty, dictionary: rules.dictionary, ...variant };
}
