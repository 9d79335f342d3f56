// Turns the word that an author typed into a challenge, or into the reason why it was refused.

import { checkListed, createChallenge } from "../../api/challenges";
import type { Call, Reply } from "../../api/retry";
import type { NewPuzzle, Offer, Puzzle } from "../../api/types";
import { alphabetOf, spell } from "../game/keyboard/alphabet";
import { nearestOnOffer, optionsOf, type Rules } from "../game/rules";

export interface Wish {
  /** This is empty to have a word drawn. */
  word: string;
  rules: Rules;
  hints: boolean;
  /** Whether the author has been told that the word is not in the list, and has kept it. */
  keepUnlisted: boolean;
}

export type Flaw = { kind: "unlisted"; word: string } | { kind: "letter"; letter: string } | { kind: "length"; lengths: number[] };

/** Returns the challenge as its author's list would show it, or what is wrong with the word, in which case none was made. */
export async function makeChallenge(wish: Wish, offer: Offer, call: Call): Promise<Reply<{ made: Puzzle } | { flaw: Flaw }>> {
  const { rules, hints, keepUnlisted } = wish;
  const { language } = nearestOnOffer(rules, offer);
  const alphabet = alphabetOf(language ? { language: language.code, keyboard: {} } : null, offer);
  const word = spell(wish.word.trim(), alphabet);
  const letters = [...word];

  const options: NewPuzzle = { ...optionsOf(rules, offer), hints };
  if (word) {
    options.secret = word;
    options.word_length = nearestOnOffer({ ...rules, wordLength: letters.length }, offer).wordLength;
    options.dictionary = rules.dictionary && !keepUnlisted;
  }

  // The server refuses an unlisted word only for a challenge whose guesses must be listed.
  const checked = word && !keepUnlisted && !options.dictionary ? await checkListed(options, call) : null;
  const { value, problem } = checked?.problem ? checked : await createChallenge(options, call);
  if (!problem) return { value: { made: { ...value, secret: word || null, played: 0 } } };
  if (problem.code !== "invalid_secret" || keepUnlisted || !language) return { problem };

  const letter = letters.find((letter) => !alphabet.keyboard_rows.join("").includes(letter));
  if (letter) return { value: { flaw: { kind: "letter", letter } } };
  if (!language.word_lengths.includes(letters.length)) return { value: { flaw: { kind: "length", lengths: language.word_lengths } } };
  return { value: { flaw: { kind: "unlisted", word } } };
}
