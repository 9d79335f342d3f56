// The challenges that the player makes. Reading one to play it is in puzzles.ts.

import { fetchOrDefault, newIdempotencyKey, pathSegment, requestAsPlayer, send } from "./request";
import type { CallOptions, Reply } from "./retry";
import type { components } from "./schema";
import type { NewPuzzle, Puzzle } from "./types";

export type ChallengePage = components["schemas"]["PuzzlePage"];

// Module state, so that a retry after a lost response reuses its idempotency key even if the dialog was closed.
let pending: { body: string; key: string } | undefined;

export async function createChallenge(options: NewPuzzle, call: CallOptions) {
  const body = JSON.stringify(options);
  if (pending?.body !== body) pending = { body, key: newIdempotencyKey() };
  const reply = await requestAsPlayer<Puzzle>("/puzzles", { method: "POST", body: options, idempotencyKey: pending.key, needsPlayer: true }, call);
  pending = undefined;
  return reply;
}

/** Fails with `invalid_secret` unless the word is in the list. No route only checks a word, so this starts an anonymous game. */
export const checkInWordList = ({ secret, language, word_length }: NewPuzzle, call: CallOptions) =>
  send("/games", { method: "POST", body: { secret, language, word_length, dictionary: true } }, undefined, call);

export const fetchChallenges = (cursor: string | null, call: CallOptions) =>
  fetchOrDefault<ChallengePage>({ puzzles: [], next_cursor: null }, `/players/me/puzzles${cursor ? `?${new URLSearchParams({ cursor })}` : ""}`, call);

export async function deleteChallenge(id: string, call: CallOptions): Promise<Reply<unknown>> {
  const reply = await requestAsPlayer(`/puzzles/${pathSegment(id)}`, { method: "DELETE" }, call);
  // A retry of a successful DELETE gets a 404.
  return reply.problem?.status === 404 ? { value: null } : reply;
}
