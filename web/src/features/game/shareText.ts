import type { Direction } from "../../api/types";
import { common } from "../../text/common";

const RIGHT_TO_LEFT_MARK = "\u200f";

/** Adapts the server's text for sharing to the page's language, the board's direction and the player's colours. */
export function shareText(share: string, direction: Direction, highContrast: boolean): string {
  const [title = "", ...rows] = share.split("\n");
  const translated = title.replace(/\((\d+) hints?\)/, (_, count) => `(${common().hintsUsed(Number(count))})`);
  // Squares have no direction of their own. Between two marks they run from the right, whatever text is around them.
  const mark = direction === "rtl" ? RIGHT_TO_LEFT_MARK : "";
  const message = [translated, ...rows.map((row) => row && mark + row + mark)].join("\n");
  return highContrast ? message.replaceAll("🟩", "🟦").replaceAll("🟨", "🟧") : message;
}
