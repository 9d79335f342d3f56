// What the page has to tell the player, or ask them, about who they are.

import { useSyncExternalStore } from "react";
import { onPlayerChange, savedPlayer, savePlayer, subscribeToPlayer } from "../../api/token";
import { createStore } from "../../lib/store";
import type { Question } from "./signIn";

interface News {
  /** This lasts until it is dismissed or the page is left. News that must outlast the page is the saved player's `unread`. */
  banner: "badLink" | "badCode" | "arrived" | "left" | "deleted" | null;
  question: Question | null;
}

export const news = createStore<News>({ banner: null, question: null });

export const announce = (change: Partial<News>) => news.set({ ...news.get(), ...change });

export const useUnreadNews = () => useSyncExternalStore(subscribeToPlayer, () => savedPlayer().unread);

export const useUnreadBanner = () => useSyncExternalStore(subscribeToPlayer, () => (savedPlayer().bannerClosed ? undefined : savedPlayer().unread));

export const closeUnreadBanner = () => savePlayer({ bannerClosed: true });

export const dismissUnreadNews = () => savePlayer({ unread: undefined, bannerClosed: undefined });

const BANNERS = { paired: "arrived", linked: "arrived", left: "left", deleted: "deleted", made: null, refused: null, perhapsDeleted: null } as const;

// Any request, or another tab, may be what changes the player.
onPlayerChange((change) => announce({ banner: BANNERS[change] }));
