// Creates a challenge from the form's input, or says what is wrong with the word.

import { checkInWordList, createChallenge } from "../../api/challenges";
import type { CallOptions, Reply } from "../../api/retry";
import type { Catalog, NewPuzzle, Puzzle } from "../../api/types";
import { alphabetOf, normalizeWord } from "../game/keyboard/alphabet";
import { nearestSupported, optionsOf, type Rules } from "../game/rules";

interface ChallengeInput {
  /** Empty for a random word. */
  word: string;
  rules: Rules;
  hints: boolean;
  /** Whether the author has been told that the word is not in the list, and has kept it. */
  keepUnlisted: boolean;
}

export type WordError = { kind: "unlisted"; word: string } | { kind: "letter"; letter: string } | { kind: "length"; lengths: number[] };

/** Returns the challenge as its author's list would show it, or what is wrong with the word, in which case none was made. */
export async function submitChallenge(input: ChallengeInput, catalog: Catalog, call: CallOptions): Promise<Reply<{ made: Puzzle } | { wordError: WordError }>> {
  const { rules, hints, keepUnlisted } = input;
  const { language } = nearestSupported(rules, catalog);
  const alphabet = alphabetOf(language ? { language: language.code, keyboard: {} } : null, catalog);
  const word = normalizeWord(input.word.trim(), alphabet);
  const letters = [...word];

  const options: NewPuzzle = { ...optionsOf(rules, catalog), hints };
  if (word) {
    options.secret = word;
    options.word_length = nearestSupported({ ...rules, wordLength: letters.length }, catalog).wordLength;
    options.dictionary = rules.dictionary && !keepUnlisted;
  }

  // With the dictionary off, the server accepts any secret, so check for a typo separately.
  const checked = word && !keepUnlisted && !options.dictionary ? await checkInWordList(options, call) : null;
  const { value, problem } = checked?.problem ? checked : await createChallenge(options, call);
  if (!problem) return { value: { made: { ...value, secret: word || null, played: 0 } } };
  if (problem.code !== "invalid_secret" || keepUnlisted || !language) return { problem };

  const letter = letters.find((letter) => !alphabet.keyboard_rows.join("").includes(letter));
  if (letter) return { value: { wordError: { kind: "letter", letter } } };
  if (!language.word_lengths.includes(letters.length)) return { value: { wordError: { kind: "length", lengths: language.word_lengths } } };
  return { value: { wordError: { kind: "unlisted", word } } };
}
