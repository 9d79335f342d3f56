// The state of the sign-in and sign-out notifications.

import { useSyncExternalStore } from "react";
import { onPlayerChange, savedPlayer, savePlayer, subscribeToPlayer } from "../../api/token";
import { createStore } from "../../lib/store";
import type { SwitchPrompt } from "./signIn";

interface Notifications {
  /** In memory only. A notification that must survive a reload is the saved player's `unread`. */
  banner: "badLink" | "badCode" | "arrived" | "left" | "deleted" | null;
  question: SwitchPrompt | null;
}

export const notifications = createStore<Notifications>({ banner: null, question: null });

export const notify = (change: Partial<Notifications>) => notifications.set({ ...notifications.get(), ...change });

export const useUnreadSignOut = () => useSyncExternalStore(subscribeToPlayer, () => savedPlayer().unread);

export const useUnreadBanner = () => useSyncExternalStore(subscribeToPlayer, () => (savedPlayer().bannerClosed ? undefined : savedPlayer().unread));

export const closeUnreadBanner = () => savePlayer({ bannerClosed: true });

export const dismissSignOut = () => savePlayer({ unread: undefined, bannerClosed: undefined });

const BANNERS = { paired: "arrived", linked: "arrived", left: "left", deleted: "deleted", made: null, refused: null, perhapsDeleted: null } as const;

// Any request, or another tab, may be what changes the player.
onPlayerChange((change) => notify({ banner: BANNERS[change] }));
