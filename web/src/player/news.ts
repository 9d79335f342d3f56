// What the page has to tell or ask about the player, whichever request brought it up.

interface News {
  banner: "lost" | "badLink" | "arrived" | "deleted" | null;
  /** A player from a link, who would replace the saved one. */
  newcomer: { name: string; token: string } | null;
}

let news: News = { banner: null, newcomer: null };
const listeners = new Set<() => void>();

export const getNews = () => news;

export function subscribeToNews(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function announce(change: Partial<News>) {
  news = { ...news, ...change };
  listeners.forEach((listener) => listener());
}
