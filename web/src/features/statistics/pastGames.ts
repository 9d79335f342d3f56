import { fetchGames, type GameQuery } from "../../api/history";
import type { CallOptions, Reply } from "../../api/retry";
import type { Game, GamePage } from "../../api/types";

export interface Filter extends Pick<GameQuery, "kind" | "status"> {
  language?: string;
}

const DEFAULT_PAGE_SIZE = 20;
const MAX_PAGE_SIZE = 100;
/** After this many pages with nothing to show, the player is asked before the search goes further back. */
const MAX_PAGES_SEARCHED = 10;

/** Looking at practice, or changing its rules, creates games that are never played. Those are left out. */
const isWorthListing = ({ kind, status, history }: Game) => kind !== "practice" || status !== "incomplete" || history.length > 0;

/** Fetches pages until one has games that pass the filter, and appends those to the games shown. */
export async function fetchNextPage(shown: GamePage | undefined, { kind, status, language }: Filter, call: CallOptions): Promise<Reply<GamePage>> {
  // The server cannot filter by language, so that is done here, on longer pages.
  const limit = language ? MAX_PAGE_SIZE : DEFAULT_PAGE_SIZE;
  let cursor = shown?.next_cursor ?? undefined;
  for (let pages = 1; ; pages++) {
    const reply = await fetchGames({ kind, status, limit, cursor }, call);
    if (reply.problem) return reply;
    const { games, next_cursor } = reply.value;
    const found = games.filter((game) => isWorthListing(game) && (!language || game.language === language));
    if (found.length > 0 || !next_cursor || pages === MAX_PAGES_SEARCHED) {
      return { value: { games: [...(shown?.games ?? []), ...found], next_cursor } };
    }
    cursor = next_cursor;
  }
}
