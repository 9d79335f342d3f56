// The player's token, which this browser keeps and sends with its requests.

import { stored } from "../lib/storage";

interface SavedPlayer {
  token?: string;
  /** While the token is being replaced, this is that request's idempotency key, which can recover a lost reply. */
  replacementKey?: string;
}

/** Either the server refused the token, or the player gave it up by deleting themselves or switching to another. */
type SignOutReason = "refused" | "chosen";

const player = stored<SavedPlayer>("localStorage", "player");
const signOutListeners: ((reason: SignOutReason) => void)[] = [];

/** The player is read from storage on every call, because another tab may have changed it. */
export const savedPlayer = player.read;
export const savePlayer = player.write;

export function signOut(reason: SignOutReason) {
  player.write({});
  signOutListeners.forEach((listener) => listener(reason));
}

/** Lets the rest of the page drop what belonged to a player whose token has been forgotten. */
export function onSignOut(listener: (reason: SignOutReason) => void) {
  signOutListeners.push(listener);
}
