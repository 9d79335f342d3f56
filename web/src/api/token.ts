// The player's token, which this browser keeps and sends with its requests. All its tabs are the same player.

import { storageItem } from "../lib/storage";

/**
 * Why the device was signed out. These values are stored.
 * - "refused": the server rejected the token.
 * - "left": the player signed out.
 * - "deleted": the player was deleted.
 * - "perhapsDeleted": the response to a deletion was lost, and another device could have revoked the token instead.
 */
export type SignOutReason = "refused" | "left" | "deleted" | "perhapsDeleted";

/** How the device got its token: as a new player ("made"), by a pairing code ("paired") or from `#player=` ("linked"). */
type SignInMethod = "made" | "paired" | "linked";

type PlayerChange = SignInMethod | SignOutReason;

interface SavedPlayer {
  token?: string;
  /** The last sign-in or sign-out, if known. Its random id tells tabs that the player changed. A token rotation keeps it. */
  change?: { kind: PlayerChange; id: number };
  /** The idempotency key of a token rotation in flight, with which a lost response can be recovered. */
  replacementKey?: string;
  /** Set while a sign-out or deletion is in flight: the reason to record if the token then gets a 401. */
  leaving?: SignOutReason;
  /** An unexpected sign-out. It stays until the player signs in again or chooses to continue as a new player. */
  unread?: "refused" | "perhapsDeleted";
  /** The banner for `unread` was closed. Dialogs still mention the sign-out. */
  bannerClosed?: boolean;
}

const player = storageItem<SavedPlayer>("localStorage", "player");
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

export function switchPlayer(token: string, method: SignInMethod) {
  // Creating a player automatically must not hide an earlier sign-out.
  const { unread, bannerClosed } = savedPlayer();
  write({ token, change: newChange(method), ...(method === "made" && { unread, bannerClosed }) });
}

export function clearPlayer(reason: SignOutReason) {
  write({ change: newChange(reason), unread: reason === "refused" || reason === "perhapsDeleted" ? reason : undefined });
}

/** Whether only this browser can hold the token. One from a link, or of unknown origin, may be shared. */
export function isTokenPrivate() {
  const kind = savedPlayer().change?.kind;
  return kind === "made" || kind === "paired";
}

/** Returns a function that tells whether this browser is still the player that it is now. */
export function capturePlayer() {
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
  let isSamePlayer = capturePlayer();
  return subscribeToPlayer(() => {
    if (isSamePlayer()) return;
    isSamePlayer = capturePlayer();
    listener(savedPlayer().change?.kind ?? "left");
  });
}
