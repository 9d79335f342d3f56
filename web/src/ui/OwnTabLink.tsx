import type { MouseEvent } from "react";
import { client } from "../api/client";
import { forgetsPlayer } from "../lib/keeping";
import { isInIframe, siteUrl } from "../lib/site";
import { common } from "../text/common";

/** A practice game is not named in the page's address. */
function boardQuery() {
  const board = client.internal.boards.all()[0]?.board;
  return location.search || (board?.kind === "game" && !board.game.puzzle_id ? `?game=${board.game.id}` : "");
}

/** The token is left out of the link itself, which a reader might copy and share. */
function openWithPlayer(event: MouseEvent) {
  const { token } = client.player.get();
  if (token && open(`${siteUrl()}${boardQuery()}#frame=${token}`)) event.preventDefault();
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
