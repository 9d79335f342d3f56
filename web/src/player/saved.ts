// What this browser keeps of its player.

import { stored } from "../storage";

interface SavedPlayer {
  token?: string;
  /** The idempotency key of a replacement of the token, until its reply arrives. */
  replacementKey?: string;
}

interface Challenge {
  id: string;
  /** Empty if the word was drawn. */
  word: string;
  date: string;
}

const MOST_CHALLENGES = 50;
const player = stored<SavedPlayer>("localStorage", "player");
const challenges = stored<{ made: Challenge[] }>("localStorage", "challenges");

/** Read afresh each time, as any tab may change it. */
export const savedPlayer = player.read;
export const savePlayer = player.write;

export function forgetPlayer() {
  player.write({});
  challenges.write({ made: [] });
}

export const savedChallenges = () => challenges.read().made ?? [];

export function saveChallenge(challenge: Challenge) {
  challenges.write({ made: [challenge, ...savedChallenges()].slice(0, MOST_CHALLENGES) });
}
