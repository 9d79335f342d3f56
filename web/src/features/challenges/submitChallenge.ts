// Creates a challenge from the form's input, or says what is wrong with the word.

import { ignoring, lettersFor, type CallOptions, type Catalog, type Language, type NewPuzzle, type Params, type Puzzle } from "@fivesix/client";
import { tilesOf } from "@fivesix/react";
import { client, createOnce } from "../../api/client";
import { splitWords } from "../../lib/boards";
import { nearestSupported, optionsOf, type Rules } from "../game/rules";

interface ChallengeInput {
  /** A word for each board, or nothing for random ones. */
  word: string;
  rules: Rules;
  hints: boolean;
  clue: string;
  note: string;
  /** Whether the author has been told that the word is not in the list, and has kept it. */
  keepUnlisted: boolean;
}

export type WordError = { kind: "unlisted"; word: string } | { kind: "letter"; letter: string } | { kind: "length"; lengths: number[] } | { kind: "words" };

const createChallenge = createOnce(client.createPuzzle);

/** Fails with `invalid_secret` unless the word is in the list. No route only checks a word, so this starts an anonymous game. */
const checkInWordList = (secret: string, { language, word_length }: NewPuzzle, call: CallOptions) =>
  client.createGame({ secret, language, word_length, dictionary: true }, { ...call, token: null });

/** What can be seen to be wrong with the words, without asking the server. */
function findFault(spelt: string[][], boardCount: number, language: Language): WordError | undefined {
  const words = spelt.map((tiles) => tiles.join(""));
  const letter = [...words.join("")].find((character) => lettersFor(character, language).length === 0);
  if (letter) return { kind: "letter", letter };
  const lengths = new Set(spelt.map(({ length }) => length));
  if (words.length !== boardCount || new Set(words).size < boardCount || lengths.size > 1) return { kind: "words" };
  return language.word_lengths.some((length) => lengths.has(length)) ? undefined : { kind: "length", lengths: language.word_lengths };
}

/** Returns the challenge as its author's list would show it, or what is wrong with the words, in which case none was made. */
export async function submitChallenge(input: ChallengeInput, catalog: Catalog, call: CallOptions): Promise<{ made: Puzzle } | { wordError: WordError }> {
  const { rules, hints, clue, note, keepUnlisted } = input;
  const { language } = nearestSupported(rules, catalog);
  const spelt = splitWords(input.word).map((word) => tilesOf(word, language));
  const secrets = spelt.map((tiles) => tiles.join(""));
  const wordError = language && secrets.length > 0 && findFault(spelt, rules.boardCount, language);
  if (wordError) return { wordError };

  const options: Params<"createPuzzle"> = { ...optionsOf(rules, catalog), hints, note: note || undefined };
  if (secrets.length > 0) Object.assign(options, { secrets, clue: clue || undefined, word_length: spelt[0]?.length, dictionary: rules.dictionary && !keepUnlisted });

  for (const word of keepUnlisted ? [] : secrets) {
    if (!(await ignoring(checkInWordList(word, options, call), "invalid_secret"))) return { wordError: { kind: "unlisted", word } };
  }
  return { made: { ...(await createChallenge(options, call)), secret: secrets[0] ?? null, secrets, played: 0 } };
}
