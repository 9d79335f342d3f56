// Creates a challenge from the form's input, or says what is wrong with the word.

import { isFivesixError, lettersFor, type CallOptions, type Catalog, type NewPuzzle, type Params, type Puzzle } from "@fivesix/client";
import { tilesOf } from "@fivesix/react";
import { client, createOnce } from "../../api/client";
import { nearestSupported, optionsOf, type Rules } from "../game/rules";

interface ChallengeInput {
  /** Empty for a random word. */
  word: string;
  rules: Rules;
  hints: boolean;
  clue: string;
  note: string;
  /** Whether the author has been told that the word is not in the list, and has kept it. */
  keepUnlisted: boolean;
}

export type WordError = { kind: "unlisted"; word: string } | { kind: "letter"; letter: string } | { kind: "length"; lengths: number[] };

const createChallenge = createOnce(client.createPuzzle);

/** Fails with `invalid_secret` unless the word is in the list. No route only checks a word, so this starts an anonymous game. */
const checkInWordList = ({ secret, language, word_length }: NewPuzzle, call: CallOptions) =>
  client.createGame({ secret, language, word_length, dictionary: true }, { ...call, token: null });

/** Returns the challenge as its author's list would show it, or what is wrong with the word, in which case none was made. */
export async function submitChallenge(input: ChallengeInput, catalog: Catalog, call: CallOptions): Promise<{ made: Puzzle } | { wordError: WordError }> {
  const { rules, hints, clue, note, keepUnlisted } = input;
  const { language } = nearestSupported(rules, catalog);
  const letters = tilesOf(input.word.trim(), language);
  const word = letters.join("");

  const options: Params<"createPuzzle"> = { ...optionsOf(rules, catalog), hints, note: note || undefined };
  if (word) {
    options.secret = word;
    options.clue = clue || undefined;
    options.word_length = nearestSupported({ ...rules, wordLength: letters.length }, catalog).wordLength;
    options.dictionary = rules.dictionary && !keepUnlisted;
  }

  try {
    // With the dictionary off, the server accepts any secret, so check for a typo separately.
    if (word && !keepUnlisted && !options.dictionary) await checkInWordList(options, call);
    return { made: { ...(await createChallenge(options, call)), secret: word || null, played: 0 } };
  } catch (error) {
    if (!isFivesixError(error, "invalid_secret") || keepUnlisted || !language) throw error;
  }

  const letter = [...word].find((character) => lettersFor(character, language).length === 0);
  if (letter) return { wordError: { kind: "letter", letter } };
  if (!language.word_lengths.includes(letters.length)) return { wordError: { kind: "length", lengths: language.word_lengths } };
  return { wordError: { kind: "unlisted", word } };
}
