// The challenges that the player makes. Reading one to play it is in puzzles.ts.

import { newIdempotencyKey, pathSegment, readOr, requestAsPlayer, send } from "./request";
import type { Call, Reply } from "./retry";
import type { components } from "./schema";
import type { NewPuzzle, Puzzle } from "./types";

export type ChallengePage = components["schemas"]["PuzzlePage"];

// This outlives the dialog, so that asking again for a challenge whose reply never came does not make a second.
let unanswered: { body: string; key: string } | undefined;

export async function createChallenge(options: NewPuzzle, call: Call) {
  const body = JSON.stringify(options);
  if (unanswered?.body !== body) unanswered = { body, key: newIdempotencyKey() };
  const reply = await requestAsPlayer<Puzzle>("/puzzles", { method: "POST", body: options, idempotencyKey: unanswered.key, needsPlayer: true }, call);
  unanswered = undefined;
  return reply;
}

/** Is refused with `invalid_secret` unless the word is in the list. No route only checks a word, so this starts a game that is nobody's. */
export const checkListed = ({ secret, language, word_length }: NewPuzzle, call: Call) =>
  send("/games", { method: "POST", body: { secret, language, word_length, dictionary: true } }, undefined, call);

export const readChallenges = (cursor: string | null, call: Call) =>
  readOr<ChallengePage>({ puzzles: [], next_cursor: null }, `/players/me/puzzles${cursor ? `?${new URLSearchParams({ cursor })}` : ""}`, call);

export async function deleteChallenge(id: string, call: Call): Promise<Reply<unknown>> {
  const reply = await requestAsPlayer(`/puzzles/${pathSegment(id)}`, { method: "DELETE" }, call);
  // A request that worked but had to be sent again finds the challenge gone.
  return reply.problem?.status === 404 ? { value: null } : reply;
}
