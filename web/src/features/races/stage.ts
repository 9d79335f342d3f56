// How far a race has got.

import type { Race } from "../../api/types";

/** "timeUp" lasts from the deadline until the final results arrive. */
export type Stage = "lobby" | "countdown" | "racing" | "timeUp" | "finished";

export const startTime = (race: Race) => Date.parse(race.starts_at ?? "");
export const endTime = (race: Race) => Date.parse(race.ends_at ?? "");

export function stageOf(race: Race, now: number): Stage {
  if (race.status === "waiting") return "lobby";
  if (race.status === "finished") return "finished";
  if (now < startTime(race)) return "countdown";
  return now < endTime(race) ? "racing" : "timeUp";
}

const STATUSES: Race["status"][] = ["waiting", "running", "finished"];

/** Whether an update is older than the state shown, as the first one from another replica may be. */
export function isOlder(incoming: Race, shown: Race): boolean {
  if (incoming.status !== shown.status) return STATUSES.indexOf(incoming.status) < STATUSES.indexOf(shown.status);
  if (shown.next_race_id && !incoming.next_race_id) return true;
  // Racers are compared one by one, because a player who is deleted takes their rows with them.
  const before = new Map(shown.racers.map((racer) => [racer.player_id, racer]));
  return incoming.racers.some(({ player_id, status, feedback }) => {
    const known = before.get(player_id);
    return known && (feedback.length < known.feedback.length || (status === "incomplete" && known.status !== "incomplete"));
  });
}

/** Whether the response to joining or starting is newer than the state shown. The stream may have overtaken it. */
export const isAhead = (reply: Race, shown: Race) => shown.status === "waiting" && (reply.status !== "waiting" || reply.racers.length > shown.racers.length);
