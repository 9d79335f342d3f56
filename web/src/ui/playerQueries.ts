// The queries that several features share, and what a change of player does to all queries.

import type { BoardContents } from "@fivesix/client";
import { readStatistics } from "@fivesix/react";
import { useSyncExternalStore } from "react";
import { client } from "../api/client";
import { ifPlayer } from "../api/player";
import { allowsPlayerLists } from "../lib/playerLists";
import { queryClient, refetchAll, useQuery } from "./serverState";

/** How often to read what other people change: while they may be playing, and otherwise. */
export const POLL_PLAY_MS = 10_000;
export const POLL_MS = 30_000;

// Nothing of one player's may be shown to the next. A first player has lost nothing, so their screens stay as they are.
client.player.onChange((change) => void (change === "made" ? refetchAll() : queryClient.resetQueries()));

/** `value` is null if the browser has no player. */
export const usePlayer = () => useQuery(["player"], (call) => ifPlayer(() => client.getPlayer({}, call), call));

export const useStatistics = ({ language, board_count = 1 }: Pick<BoardContents, "language" | "board_count">) =>
  useQuery(["statistics", language, board_count], (call) => readStatistics(client, { language, board_count }, call));

export const useOwnLists = () =>
  useQuery(["lists"], async (call) => (await ifPlayer(() => client.listMyLists({}, call), call))?.lists ?? [], { enabled: allowsPlayerLists });

export const useResults = (id?: string) =>
  useQuery(["results", id], (call) => client.getResults({ id: id ?? "" }, call), { enabled: Boolean(id), pollMs: POLL_PLAY_MS });

/** An unexpected sign-out that the player has not dealt with. */
export const useUnreadSignOut = () => useSyncExternalStore(client.player.subscribe, () => client.player.get().unread);
