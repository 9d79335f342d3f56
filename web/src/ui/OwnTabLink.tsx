import type { Game } from "@fivesix/client";
import type { MouseEvent } from "react";
import { client } from "../api/client";
import { forgetsPlayer } from "../lib/keeping";
import { isInIframe, siteUrl } from "../lib/site";
import { common } from "../text/common";

/** The page's address names neither a practice game nor a number of boards, and the new tab has settings of its own. */
const queryOf = ({ id, puzzle_id, board_count }: Game) => (!puzzle_id ? `?game=${id}` : board_count > 1 ? `?boards=${board_count}` : "");

/** The token is left out of the link itself, which a reader might copy and share. */
function openWithPlayer(event: MouseEvent) {
  const { token } = client.player.get();
  const board = client.internal.boards.all()[0]?.board;
  const game = board?.kind === "game" ? board.game : undefined;
  const query = location.search || (game ? queryOf(game) : "");
  if (token && open(`${siteUrl()}${query}#frame=${token}&game=${game?.id ?? ""}`)) event.preventDefault();
}

/** The way out of a frame that cannot keep the player. Renders nothing anywhere else. */
export function OwnTabLink() {
  if (!forgetsPlayer || !isInIframe) return null;
  return (
    <a className="button own-tab" href={siteUrl() + location.search} target="_blank" rel="noreferrer" onClick={openWithPlayer}>
      {common().ownTab}
    </a>
  );
}
