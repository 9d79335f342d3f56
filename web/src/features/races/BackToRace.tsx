import { endTime, serverClock, type RaceView } from "@fivesix/react";
import { useEffect, useSyncExternalStore } from "react";
import { client } from "../../api/client";
import { storageItem } from "../../lib/storage";
import { isAlone } from "./useLeaveOnUnmount";
import { text } from "messages:game/races";

/** A lobby has no deadline, so the way back to one is offered for this long. */
const LOBBY_MS = 10 * 60_000;

/** `until` goes by the device's clock, since the server's is not known after a reload. */
const unfinishedRace = storageItem<{ id?: string; until?: number }>("sessionStorage", "race");

/** Remembers a race while the player has a game to finish in it, or hosts its lobby alone, for `BackToRace`. */
export function useTrackUnfinishedRace(view: RaceView | undefined) {
  const id = view?.race.id;
  const endsAt = view?.race.status === "running" && view.me?.status === "incomplete" ? endTime(view.race) : undefined;
  const isWaiting = view?.stage === "lobby" && isAlone(view);
  useEffect(() => {
    if (endsAt || isWaiting) unfinishedRace.write({ id, until: Date.now() + (endsAt ? endsAt - serverClock(client).now() : LOBBY_MS) });
    else if (id && id === unfinishedRace.read().id) forgetUnfinishedRace();
  }, [id, endsAt, isWaiting]);
}

export const forgetUnfinishedRace = () => unfinishedRace.write({});

/** Offers a racer who has gone to another game the way back, until the race's time is up. */
export function BackToRace({ onOpen }: { onOpen: (id: string) => void }) {
  const id = useSyncExternalStore(unfinishedRace.subscribe, () => unfinishedRace.read().id);
  const { until = 0 } = unfinishedRace.read();
  useEffect(() => {
    if (!id) return;
    const timer = setTimeout(forgetUnfinishedRace, until - Date.now());
    return () => clearTimeout(timer);
  }, [id, until]);

  if (!id) return null;
  return (
    <button className="way-out" onClick={() => onOpen(id)}>
      <b>{text().backToRace}</b>
    </button>
  );
}
