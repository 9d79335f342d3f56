import type { CallOptions, Game, Params } from "@fivesix/client";
import { client } from "../../api/client";
import { ifPlayer } from "../../api/player";
import type { Page } from "../../ui/serverState";

export interface Filter extends Pick<Params<"listGames">, "kind" | "status"> {
  language?: string;
}

const DEFAULT_PAGE_SIZE = 20;
const MAX_PAGE_SIZE = 100;
/** After this many pages with nothing to show, the player is asked before the search goes further back. */
const MAX_PAGES_SEARCHED = 10;

/** Looking at practice, or changing its rules, creates games that are never played. Those are left out. */
const isWorthListing = ({ kind, status, history }: Game) => kind !== "practice" || status !== "incomplete" || history.length > 0;

/** Fetches pages until one has games that pass the filter. */
export async function fetchNextPage(cursor: string | undefined, { kind, status, language }: Filter, call: CallOptions): Promise<Page<Game>> {
  // The server cannot filter by language, so that is done here, on longer pages.
  const limit = language ? MAX_PAGE_SIZE : DEFAULT_PAGE_SIZE;
  for (let pages = 1; ; pages++) {
    const { games = [], next_cursor = null } = (await ifPlayer(() => client.listGames({ kind, status, limit, cursor, board_count: "any" }, call), call)) ?? {};
    const items = games.filter((game) => isWorthListing(game) && (!language || game.language === language));
    if (items.length > 0 || !next_cursor || pages === MAX_PAGES_SEARCHED) return { items, next_cursor };
    cursor = next_cursor;
  }
}
