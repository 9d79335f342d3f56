// The challenges that the player makes. Reading one to play it is in puzzles.ts.

import { deleteIfExists, fetchOrDefault, idempotentPost, pathSegment, send } from "./request";
import type { CallOptions } from "./retry";
import type { components } from "./schema";
import type { NewPuzzle, Puzzle } from "./types";

export type ChallengePage = components["schemas"]["PuzzlePage"];

export const createChallenge = idempotentPost<NewPuzzle, Puzzle>("/puzzles");

/** Fails with `invalid_secret` unless the word is in the list. No route only checks a word, so this starts an anonymous game. */
export const checkInWordList = ({ secret, language, word_length }: NewPuzzle, call: CallOptions) =>
  send("/games", { method: "POST", body: { secret, language, word_length, dictionary: true } }, undefined, call);

export const fetchChallenges = (cursor: string | null, call: CallOptions) =>
  fetchOrDefault<ChallengePage>({ puzzles: [], next_cursor: null }, `/players/me/puzzles${cursor ? `?${new URLSearchParams({ cursor })}` : ""}`, call);

export const deleteChallenge = (id: string, call: CallOptions) => deleteIfExists(`/puzzles/${pathSegment(id)}`, call);
