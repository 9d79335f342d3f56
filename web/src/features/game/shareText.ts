import type { Direction, Game } from "../../api/types";
import { siteAddress } from "../../lib/site";
import { common } from "../../text/common";

const RIGHT_TO_LEFT_MARK = "\u200f";

/** Where a reader can play the same word. A practice game's id would let them make its moves, so it links to the site. */
function linkTo({ puzzle_id, puzzle_date, language }: Game): string {
  const site = siteAddress();
  if (puzzle_date) return `${site}?${new URLSearchParams({ date: puzzle_date, language })}`;
  return puzzle_id ? `${site}?${new URLSearchParams({ puzzle: puzzle_id })}` : site;
}

/** Adapts the server's text for sharing to the page's language, the board's direction and the player's colours, and adds a link. */
export function shareText(game: Game, direction: Direction, highContrast: boolean): string {
  const [title = "", ...rows] = (game.share ?? "").trimEnd().split("\n");
  const translated = title.replace(/\((\d+) hints?\)/, (_, count) => `(${common().hintsUsed(Number(count))})`);
  // Squares have no direction of their own. Between two marks they run from the right, whatever text is around them.
  const mark = direction === "rtl" ? RIGHT_TO_LEFT_MARK : "";
  const message = [translated, ...rows.map((row) => row && mark + row + mark), "", linkTo(game)].join("\n");
  return highContrast ? message.replaceAll("🟩", "🟦").replaceAll("🟨", "🟧") : message;
}
