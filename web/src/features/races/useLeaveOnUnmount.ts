import { useEffect, useEffectEvent, useRef } from "react";
import { leaveRace } from "../../api/races";
import type { Source } from "../game/play/state";
import type { RaceView } from "./useRace";

/** Retries stop after this long, since the player may come back and join again. */
const LEAVE_TIMEOUT_MS = 10_000;

const isAlone = ({ race, me, isHost }: RaceView) => isHost && race.racers.every((racer) => racer === me);

/**
 * Leaves the lobby on unmount, so that nobody waits for the player. A reload keeps their place. A lone host leaving would
 * delete the race, so they leave only if the returned function was called first.
 */
export function useLeaveOnUnmount(view: RaceView | undefined, currentSource: () => Source | undefined) {
  const isExplicit = useRef(false);
  const leave = useEffectEvent(() => {
    if (view?.stage !== "lobby" || !view.hasJoined) return;
    if (isAlone(view) && !isExplicit.current) return;
    const source = currentSource();
    if (source?.kind === "race" && source.id === view.race.id) return;
    leaveRace(view.race.id, { signal: AbortSignal.timeout(LEAVE_TIMEOUT_MS), onRetry: () => {} }).catch(() => {
      // They stay on the list, as if they had closed the tab.
    });
  });
  useEffect(() => () => leave(), []);
  return () => void (isExplicit.current = true);
}
