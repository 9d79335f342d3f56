import { findLanguage, type Catalog, type Difficulty, type Language, type Rules as GameRules } from "@fivesix/client";
import { browserLanguage } from "../../lib/browserLanguage";
import { isPlayerList } from "../../lib/playerLists";
import { common } from "../../text/common";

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

export const DEFAULT_LENGTH = 5;
export const DEFAULT_ATTEMPTS = 6;

// A catalog that an earlier release saved lacks the field.
const isCustomLanguage = ({ built_in }: Language) => built_in === false;

const nearest = (offered: number[], wanted: number) =>
  [...offered].sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0] ?? wanted;

export const playableLanguages = (catalog: Catalog) => catalog.languages.filter(({ word_lengths }) => word_lengths.length > 0);

/** A player's list has a random code, which would mean nothing in place of its name. */
export const languageName = (code: string, catalog: Catalog | null) => findLanguage(code, catalog)?.name || (isPlayerList(code) ? common().wordList : code);

function nearestLanguage(rules: Rules, catalog: Catalog) {
  const languages = playableLanguages(catalog);
  const playable = (code?: string) => languages.find((language) => language === findLanguage(code, catalog));
  const usual = playable(catalog.default_language) ?? languages[0];
  // If the operator's own word list is the default, it wins over the browser's language.
  return playable(rules.language) ?? (usual && isCustomLanguage(usual) ? usual : (browserLanguage(languages) ?? usual));
}

/** Until the player picks a length, use all lengths of a custom list, or of one that lacks the default length. */
function drawsAnyLength({ anyLength, wordLength }: Rules, language: Language) {
  if (language.word_lengths.length < 2) return false;
  if (anyLength) return true;
  if (wordLength !== DEFAULT_LENGTH) return false;
  return !language.word_lengths.includes(DEFAULT_LENGTH) || (anyLength === undefined && isCustomLanguage(language));
}

/** Returns the supported language and size that are closest to the player's rules. */
export function nearestSupported(rules: Rules, catalog: Catalog) {
  const language = nearestLanguage(rules, catalog);
  return {
    language,
    wordLength: nearest(language?.word_lengths ?? [], rules.wordLength),
    anyLength: language !== undefined && drawsAnyLength(rules, language),
    maxAttempts: nearest(catalog.max_attempts, rules.maxAttempts),
  };
}

export const languageOf = (rules: Rules, catalog: Catalog | null) => (catalog && nearestLanguage(rules, catalog)?.code) ?? "en";

/** The options that a new game and a challenge share. The length is left out if it may be any. */
export function optionsOf(rules: Rules, catalog: Catalog) {
  const { language, wordLength, anyLength, maxAttempts } = nearestSupported(rules, catalog);
  const variant = language && { language: language.code, word_length: anyLength ? undefined : wordLength, max_attempts: maxAttempts };
  return { difficulty: rules.difficulty, dictionary: rules.dictionary, ...variant };
}

/** The player's rules as the board takes them: fitted to what the server offers, once that is known. */
export const gameRules = (rules: Rules) => (catalog: Catalog | null): GameRules => {
  const { difficulty, dictionary } = rules;
  const { language, wordLength, anyLength, maxAttempts } = catalog ? nearestSupported(rules, catalog) : rules;
  const code = typeof language === "object" ? language.code : language;
  return { difficulty, dictionary, language: code, word_length: wordLength, any_length: anyLength, max_attempts: maxAttempts, no_repeats: true };
};
