// The player's token, which this device keeps and sends with its requests. All tabs of a browser are the same player.

import type { JsonStorage } from "./storage.ts";

/**
 * Why the device was signed out. These values are stored.
 * - "refused": the server rejected the token.
 * - "left": the player signed out.
 * - "deleted": the player was deleted.
 * - "perhapsDeleted": the response to a deletion was lost, and another device could have revoked the token instead.
 */
export type SignOutReason = "refused" | "left" | "deleted" | "perhapsDeleted";

/** How the device got its token: as a new player ("made"), by signing in ("paired") or ready-made ("linked"). */
export type SignInMethod = "made" | "paired" | "linked";

export type PlayerChange = SignInMethod | SignOutReason;

export interface SavedPlayer {
  token?: string;
  /** The last sign-in or sign-out, if known. Its random id tells tabs that the player changed. A token rotation keeps it. */
  change?: { kind: PlayerChange; id: number };
  /** The idempotency key with which a player is being created, so that every tab and every retry gets the same one. */
  creationKey?: string;
  /** The idempotency key of a token rotation in flight, with which a lost response can be recovered. */
  replacementKey?: string;
  /** Set while a sign-out or deletion is in flight: the reason to record if the token then gets a 401. */
  leaving?: SignOutReason;
  /** An unexpected sign-out, to tell the player of. It stays until they sign in again or the app clears it. */
  unread?: "refused" | "perhapsDeleted";
  /** For the app to note that its banner about `unread` was closed. */
  bannerClosed?: boolean;
}

export type PlayerStore = ReturnType<typeof createPlayerStore>;

/** `forgetGames` is called when the device stops being the player whose games it has saved. */
export function createPlayerStore(storage: JsonStorage, forgetGames: () => void) {
  const { read, write, subscribe } = storage.item<SavedPlayer>("player");
  const changeOf = (kind: PlayerChange) => ({ kind, id: Math.random() });

  /** Returns a function that tells whether this device is still the player that it is now. */
  function capture() {
    const id = read().change?.id;
    return () => read().change?.id === id;
  }

  return {
    get: read,
    subscribe,
    capture,

    /** Changes some of what is saved, for the same player. */
    update: (fields: Omit<SavedPlayer, "change">) => write({ ...read(), ...fields }),

    switchTo(token: string, method: SignInMethod) {
      const { unread, bannerClosed } = read();
      if (method !== "made") forgetGames();
      // Creating a player automatically must not hide an earlier sign-out.
      write({ token, change: changeOf(method), ...(method === "made" && { unread, bannerClosed }) });
    },

    clear(reason: SignOutReason) {
      forgetGames();
      write({ change: changeOf(reason), unread: reason === "refused" || reason === "perhapsDeleted" ? reason : undefined });
    },

    /** Calls back when this tab or another makes the device a different player, or none. Returns a function that stops it. */
    onChange(listener: (change: PlayerChange) => void) {
      let isSamePlayer = capture();
      return subscribe(() => {
        if (isSamePlayer()) return;
        isSamePlayer = capture();
        listener(read().change?.kind ?? "left");
      });
    },
  };
}
