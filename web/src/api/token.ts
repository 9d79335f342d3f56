// The player's token, which this browser keeps and sends with its requests. All its tabs are the same player.

import { stored } from "../lib/storage";

/**
 * How a device lost its player. The server "refused" its token, or the player "left" it or was "deleted".
 * "perhapsDeleted" is a deletion whose reply was lost, when another device could have signed this one out instead.
 */
export type Departure = "refused" | "left" | "deleted" | "perhapsDeleted";

/** How a device came by its player. It "made" them, was "paired" by a code, or was "linked" by a token in a link. */
type Arrival = "made" | "paired" | "linked";

export type PlayerChange = Arrival | Departure;

interface SavedPlayer {
  token?: string;
  /** The last change of player, which a new token for the same player is not. Released pages did not save it. */
  change?: { kind: PlayerChange; id: number };
  /** While the token is being replaced, this is that request's idempotency key, which can recover a lost reply. */
  replacementKey?: string;
  /** While a request that ends the token is unanswered, this is what a refusal of the token would mean. */
  leaving?: Departure;
  /** A departure that the player did not expect. It is kept until they choose to carry on, or sign in again. */
  unread?: "refused" | "perhapsDeleted";
  /** The banner of that departure has been closed, which is not yet a choice to carry on as someone new. */
  bannerClosed?: boolean;
}

const player = stored<SavedPlayer>("localStorage", "player");
const listeners = new Set<() => void>();
const notify = () => listeners.forEach((listener) => listener());

/** The player is read from storage on every call, because another tab may have changed it. */
export const savedPlayer = player.read;

function write(next: SavedPlayer) {
  player.write(next);
  notify();
}

const newChange = (kind: PlayerChange) => ({ kind, id: Math.random() });

/** Changes some of what is saved, for the same player. */
export const savePlayer = (fields: Omit<SavedPlayer, "change">) => write({ ...savedPlayer(), ...fields });

export function becomePlayer(token: string, arrival: Arrival) {
  // A player whom the page makes by itself does not undo a sign-out, so the news of that stays.
  const { unread, bannerClosed } = savedPlayer();
  write({ token, change: newChange(arrival), ...(arrival === "made" && { unread, bannerClosed }) });
}

export function forgetPlayer(departure: Departure) {
  write({ change: newChange(departure), unread: departure === "refused" || departure === "perhapsDeleted" ? departure : undefined });
}

/** Whether no other browser can hold this token. Released pages moved a player by copying their token. */
export function isTokenPrivate() {
  const kind = savedPlayer().change?.kind;
  return kind === "made" || kind === "paired";
}

/** Returns a function that tells whether this browser is still the player that it is now. */
export function watchPlayer() {
  const id = savedPlayer().change?.id;
  return () => savedPlayer().change?.id === id;
}

/** Calls back when this tab or another may have written to the saved player. Returns a function that stops it. */
export function subscribeToPlayer(listener: () => void) {
  listeners.add(listener);
  // A page that comes out of the back-forward cache has missed its storage events.
  const events = ["storage", "pageshow"];
  const relay = () => listener();
  events.forEach((name) => addEventListener(name, relay));
  return () => {
    listeners.delete(listener);
    events.forEach((name) => removeEventListener(name, relay));
  };
}

/** Calls back when this tab or another makes the browser a different player, or none. Returns a function that stops it. */
export function onPlayerChange(listener: (change: PlayerChange) => void) {
  let isSamePlayer = watchPlayer();
  return subscribeToPlayer(() => {
    if (isSamePlayer()) return;
    isSamePlayer = watchPlayer();
    listener(savedPlayer().change?.kind ?? "left");
  });
}
