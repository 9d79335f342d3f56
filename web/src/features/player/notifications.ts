// The state of the sign-in and sign-out notifications.

import { createStore } from "@fivesix/client";
import { useSyncExternalStore } from "react";
import { client } from "../../api/client";
import type { Question } from "./signIn";

interface Notifications {
  /** In memory only. A notification that must survive a reload is the saved player's `unread`. */
  banner: "badLink" | "badCode" | "badRecoveryCode" | "already" | "boardStays" | "arrived" | "left" | "deleted" | null;
  question: Question | null;
}

const { player } = client;

export const notifications = createStore<Notifications>({ banner: null, question: null });

export const notify = (change: Partial<Notifications>) => notifications.set({ ...notifications.get(), ...change });

export const useUnreadBanner = () => useSyncExternalStore(player.subscribe, () => (player.get().bannerClosed ? undefined : player.get().unread));

export const closeUnreadBanner = () => player.update({ bannerClosed: true });

export const dismissSignOut = () => player.update({ unread: undefined, bannerClosed: undefined });

const BANNERS = { paired: "arrived", linked: "arrived", left: "left", deleted: "deleted", made: null, refused: null, perhapsDeleted: null } as const;

// Any request, or another tab, may be what changes the player.
player.onChange((change) => notify({ banner: BANNERS[change] }));
