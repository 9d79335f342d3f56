import type { Direction, Game } from "@fivesix/client";
import { dailyQuery } from "../../lib/boards";
import { siteUrl } from "../../lib/site";
import { common } from "../../text/common";

const RIGHT_TO_LEFT_MARK = "\u200f";

/** Where a reader can play the same word. A practice game's id would let them make its moves, so it links to the site. */
function linkTo({ puzzle_id, puzzle_date, language, board_count }: Game): string {
  const site = siteUrl();
  if (puzzle_date) return site + dailyQuery(puzzle_date, language, board_count);
  return puzzle_id ? `${site}?${new URLSearchParams({ puzzle: puzzle_id })}` : site;
}

/** The lines below the title of the server's text for sharing, in the board's direction and the player's colours. */
export function sharedRows(game: Game, direction: Direction, highContrast: boolean): string[] {
  const share = (game.share ?? "").trimEnd();
  const [, ...rows] = (highContrast ? share.replaceAll("🟩", "🟦").replaceAll("🟨", "🟧") : share).split("\n");
  // Squares have no direction of their own. Between two marks they run from the right, whatever text is around them.
  const mark = direction === "rtl" ? RIGHT_TO_LEFT_MARK : "";
  return rows.map((row) => row && mark + row + mark);
}

/** Adapts the server's text for sharing to the page's language and the player's board, and adds a link. */
export function shareText(game: Game, direction: Direction, highContrast: boolean): string {
  const [title = ""] = (game.share ?? "").split("\n");
  const translated = title.replace(/\((\d+) hints?\)/, (_, count) => `(${common().hintsUsed(Number(count))})`);
  return [translated, ...sharedRows(game, direction, highContrast), "", linkTo(game)].join("\n");
}
