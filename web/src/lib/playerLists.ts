import type { Board } from "@fivesix/client";
import { siteSetting, siteUrl } from "./site";

export const allowsPlayerLists = siteSetting("site-player-lists") !== "false";

export const isPlayerList = (code = "") => /^list-\w{10}$/i.test(code);

export const listLink = (code: string) => `${siteUrl()}?language=${code}`;

/** The code of the player's list that a board is working through, if it is. */
export const practisedList = (board: Board) =>
  board.kind === "game" && board.game.kind === "practice" && isPlayerList(board.game.language) ? board.game.language : undefined;
