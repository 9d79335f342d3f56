import { readGames, type GameQuery } from "../../api/history";
import type { Call, Reply } from "../../api/retry";
import type { Game, GamePage } from "../../api/types";

export interface Filter extends Pick<GameQuery, "kind" | "status"> {
  language?: string;
}

const USUAL_PAGE = 20;
const LONGEST_PAGE = 100;
/** After this many pages with nothing to show, the player is asked before the search goes further back. */
const MOST_PAGES_SEARCHED = 10;

/** Looking at practice, or changing its rules, creates games that are never played. Those are left out. */
const isWorthListing = ({ kind, status, history }: Game) => kind !== "practice" || status !== "incomplete" || history.length > 0;

/** Reads on from the games that are shown until it finds more that pass the filter, and returns them all together. */
export async function readMore(shown: GamePage | undefined, { kind, status, language }: Filter, call: Call): Promise<Reply<GamePage>> {
  // The server cannot filter by language, so that is done here, on longer pages.
  const limit = language ? LONGEST_PAGE : USUAL_PAGE;
  let cursor = shown?.next_cursor ?? undefined;
  for (let pages = 1; ; pages++) {
    const reply = await readGames({ kind, status, limit, cursor }, call);
    if (reply.problem) return reply;
    const { games, next_cursor } = reply.value;
    const found = games.filter((game) => isWorthListing(game) && (!language || game.language === language));
    if (found.length > 0 || !next_cursor || pages === MOST_PAGES_SEARCHED) {
      return { value: { games: [...(shown?.games ?? []), ...found], next_cursor } };
    }
    cursor = next_cursor;
  }
}
