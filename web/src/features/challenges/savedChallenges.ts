// The challenges that the player has made. The server does not list them, so this browser keeps the list.

import { stored } from "../../lib/storage";

interface Challenge {
  id: string;
  /** The word that the author chose, which is empty if the server drew one. */
  word: string;
  /** The list whose letters spell the word. Released pages did not save it. */
  language?: string;
  date: string;
}

const MOST_CHALLENGES = 50;
const challenges = stored<{ made: Challenge[] }>("localStorage", "challenges");

export const savedChallenges = () => challenges.read().made ?? [];

export function saveChallenge(challenge: Challenge) {
  challenges.write({ made: [challenge, ...savedChallenges()].slice(0, MOST_CHALLENGES) });
}

export const forgetChallenges = () => challenges.write({ made: [] });
