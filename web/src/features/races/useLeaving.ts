import { useEffect, useEffectEvent } from "react";
import { leaveRace } from "../../api/races";
import type { Source } from "../game/play/state";
import type { RaceView } from "./useRace";

/** A request to leave is not sent again for ever, since the player may come back and join. */
const GIVE_UP_MS = 10_000;

/** Takes the player out of a lobby when the page moves on to something else, so that nobody waits for them. A reload keeps their place. */
export function useLeaving(view: RaceView | undefined, currentSource: () => Source | undefined) {
  const leave = useEffectEvent(() => {
    if (view?.stage !== "lobby" || !(view.me || view.isHost)) return;
    const source = currentSource();
    if (source?.kind === "race" && source.id === view.race.id) return;
    leaveRace(view.race.id, { signal: AbortSignal.timeout(GIVE_UP_MS), onTrouble: () => {} }).catch(() => {
      // They stay on the list, as if they had closed the tab.
    });
  });
  useEffect(() => () => leave(), []);
}
