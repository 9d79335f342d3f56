import type { Race } from "../types.ts";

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
