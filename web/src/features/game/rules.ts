import type { Difficulty, Offer } from "../../api/types";
import { browserLanguage } from "../../lib/browserLanguage";

/** The rules that the player would like for a new game. The server may not offer all of them. */
export interface Rules {
  difficulty: Difficulty;
  dictionary: boolean;
  /** This is unset until the player chooses, and until then games follow the browser's language. */
  language?: string;
  wordLength: number;
  maxAttempts: number;
}

const nearest = (offered: number[], wanted: number) =>
  offered.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0] ?? wanted;

export const playableLanguages = (offer: Offer) => offer.languages.filter(({ word_lengths }) => word_lengths.length > 0);

/** Returns the language and size on offer that come closest to what the player would like. */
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
