import type { FivesixError, Group } from "@fivesix/client";
import { useEffect, useEffectEvent } from "react";
import { client } from "../../api/client";
import { ifPlayer } from "../../api/player";
import { common } from "../../text/common";
import { POLL_MS, POLL_PLAY_MS } from "../../ui/playerQueries";
import { useQuery } from "../../ui/serverState";

/** A name that would be refused today comes empty. */
const named = (group: Group) => ({ ...group, name: group.name || common().anonymous });

/** The player's groups, without their members. */
export function useGroups() {
  const query = useQuery(["groups"], async (call) => (await ifPlayer(() => client.listMyGroups({ members: false }, call), call))?.groups.map(named) ?? [], { pollMs: POLL_MS });
  return { ...query, groups: query.value };
}

export const useGroup = (id: string) => useQuery(["group", id], (call) => client.getGroup({ id }, call).then(named), { pollMs: POLL_PLAY_MS });

/** The browser's cache sends the last reply's ETag by itself, so a day that has not changed costs no body. */
export const useGroupDay = (id: string, date: string, board_count: number) =>
  useQuery(["groupDay", id, date, board_count], (call) => client.getGroupDay({ id, date, board_count }, call), { pollMs: POLL_PLAY_MS });

export const useLeaderboard = (id: string, from: string, to: string, board_count: number) =>
  useQuery(["leaderboard", id, from, to, board_count], (call) => client.getLeaderboard({ id, from, to, board_count }, call), { pollMs: POLL_MS });

/** Whether the group is gone, or the player is no longer in it or is signed out. */
export const isAccessLost = ({ problem }: { problem?: FivesixError }) => problem?.code === "group_not_found" || problem?.status === 401;

export function useOnAccessLost(query: { problem?: FivesixError }, onAccessLost: () => void) {
  const isLost = isAccessLost(query);
  const report = useEffectEvent(onAccessLost);
  useEffect(() => {
    if (isLost) report();
  }, [isLost]);
}
