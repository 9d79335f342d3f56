import { useEffect, useEffectEvent, useRef } from "react";
import { leaveRace } from "../../api/races";
import type { Source } from "../game/play/state";
import type { RaceView } from "./useRace";

/** A request to leave is not sent again for ever, since the player may come back and join. */
const GIVE_UP_MS = 10_000;

const isAlone = ({ race, me, isHost }: RaceView) => isHost && race.racers.every((racer) => racer === me);

/**
 * Takes the player out of a lobby when the page moves on to something else, so that nobody waits for them. A reload keeps their
 * place. A host who is alone would take the race and its link with them, so they stay in unless the returned function was called.
 */
export function useLeaving(view: RaceView | undefined, currentSource: () => Source | undefined) {
  const isMeant = useRef(false);
  const leave = useEffectEvent(() => {
    if (view?.stage !== "lobby" || !view.isIn) return;
    if (isAlone(view) && !isMeant.current) return;
    const source = currentSource();
    if (source?.kind === "race" && source.id === view.race.id) return;
    leaveRace(view.race.id, { signal: AbortSignal.timeout(GIVE_UP_MS), onTrouble: () => {} }).catch(() => {
      // They stay on the list, as if they had closed the tab.
    });
  });
  useEffect(() => () => leave(), []);
  return () => void (isMeant.current = true);
}
