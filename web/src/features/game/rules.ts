import type { Difficulty, Game, Language, NewGame, Offer } from "../../api/types";
import { browserLanguage } from "../../lib/browserLanguage";

/** The rules that the player would like for a new game. The server may not offer all of them. */
export interface Rules {
  difficulty: Difficulty;
  dictionary: boolean;
  /** This is unset until the player chooses, and until then games follow the browser's language. */
  language?: string;
  wordLength: number;
  /** Whether practice draws from all of a list's lengths, in place of `wordLength`. It is unset until the player chooses. */
  anyLength?: boolean;
  maxAttempts: number;
}

const RULE_NAMES = ["difficulty", "dictionary", "language", "wordLength", "anyLength", "maxAttempts"] satisfies (keyof Rules)[];

export const isChangeOfRules = (change: object) => RULE_NAMES.some((name) => name in change);

export const USUAL_LENGTH = 5;
export const USUAL_ATTEMPTS = 6;

const BUILT_IN_LISTS = ["en", "es", "fr"];
const isOperatorList = ({ code }: Language) => !BUILT_IN_LISTS.includes(code);

const nearest = (offered: number[], wanted: number) =>
  offered.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0] ?? wanted;

export const playableLanguages = (offer: Offer) => offer.languages.filter(({ word_lengths }) => word_lengths.length > 0);

/** Finds a list by its code, in any letter case. */
export const languageNamed = (wanted: string | undefined, offer: Offer | null) =>
  offer?.languages.find(({ code }) => code.toLowerCase() === wanted?.toLowerCase());

function nearestLanguage(rules: Rules, offer: Offer) {
  const languages = playableLanguages(offer);
  const playable = (code?: string) => languages.find((language) => language === languageNamed(code, offer));
  const usual = playable(offer.default_language) ?? languages[0];
  // An operator who has made a list of their own the default wants it played, whatever the browser speaks.
  return playable(rules.language) ?? (usual && isOperatorList(usual) ? usual : (browserLanguage(languages) ?? usual));
}

/** Until a length is chosen, an operator's list is played whole, as is any list that lacks the usual length. */
function drawsAnyLength({ anyLength, wordLength }: Rules, language: Language) {
  if (language.word_lengths.length < 2) return false;
  if (anyLength) return true;
  if (wordLength !== USUAL_LENGTH) return false;
  return !language.word_lengths.includes(USUAL_LENGTH) || (anyLength === undefined && isOperatorList(language));
}

/** Returns the language and size on offer that come closest to what the player would like. */
export function nearestOnOffer(rules: Rules, offer: Offer) {
  const language = nearestLanguage(rules, offer);
  return {
    language,
    wordLength: nearest(language?.word_lengths ?? [], rules.wordLength),
    anyLength: language !== undefined && drawsAnyLength(rules, language),
    maxAttempts: nearest(offer.max_attempts, rules.maxAttempts),
  };
}

export const languageOf = (rules: Rules, offer: Offer | null) => (offer && nearestLanguage(rules, offer)?.code) ?? "en";

/** The options that a new game and a challenge share. The length is left out if it may be any. */
export function optionsOf(rules: Rules, offer: Offer) {
  const { language, wordLength, anyLength, maxAttempts } = nearestOnOffer(rules, offer);
  const variant = language && { language: language.code, word_length: anyLength ? undefined : wordLength, max_attempts: maxAttempts };
  return { difficulty: rules.difficulty, dictionary: rules.dictionary, ...variant };
}

export function practiceOptions(rules: Rules, offer: Offer): NewGame {
  return { ...optionsOf(rules, offer), any_length: nearestOnOffer(rules, offer).anyLength, no_repeats: true };
}

/** Whether a practice game is one that these rules could have started. */
export function followsRules(game: Game, rules: Rules, offer: Offer): boolean {
  const options = Object.entries(optionsOf(rules, offer)) as [keyof Game, unknown][];
  return options.every(([name, value]) => value === undefined || game[name] === value);
}
