// How far a race has got.

import type { Race } from "@fivesix/client";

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
