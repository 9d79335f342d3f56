// What the page has to tell the player, or ask them, about who they are. Any request may bring such news.

import { createStore } from "../../lib/store";

interface News {
  banner: "lost" | "badLink" | "arrived" | "deleted" | null;
  /** The player whom a link belongs to, while the page asks whether they should replace the saved one. */
  newcomer: { name: string; token: string } | null;
}

export const news = createStore<News>({ banner: null, newcomer: null });

export const announce = (change: Partial<News>) => news.set({ ...news.get(), ...change });
