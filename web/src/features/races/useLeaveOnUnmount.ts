import type { RaceView } from "@fivesix/react";
import { useEffect, useEffectEvent, useRef } from "react";
import { client } from "../../api/client";
import type { Selection } from "../game/selection";

/** Retries stop after this long, since the player may come back and join again. */
const LEAVE_TIMEOUT_MS = 10_000;

export const isAlone = ({ race, me, isHost }: RaceView) => isHost && race.racers.every((racer) => racer === me);

/**
 * Leaves the lobby on unmount, so that nobody waits for the player. A reload keeps their place. A lone host leaving would
 * delete the race, so they leave only if the returned function was called first.
 */
export function useLeaveOnUnmount(view: RaceView | undefined, currentSelection: () => Selection | null) {
  const isExplicit = useRef(false);
  const leave = useEffectEvent(() => {
    if (view?.stage !== "lobby" || !view.hasJoined) return;
    if (isAlone(view) && !isExplicit.current) return;
    const selected = currentSelection();
    if (selected?.kind === "race" && selected.id === view.race.id) return;
    const leaving = new AbortController();
    setTimeout(() => leaving.abort(), LEAVE_TIMEOUT_MS);
    client.leaveRace({ id: view.race.id }, { signal: leaving.signal }).catch(() => {
      // They stay on the list, as if they had closed the tab.
    });
  });
  useEffect(() => () => leave(), []);
  return () => void (isExplicit.current = true);
}
