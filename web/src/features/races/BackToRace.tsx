import { createStore } from "@fivesix/client";
import { endTime, serverClock, type RaceView } from "@fivesix/react";
import { useEffect, useSyncExternalStore } from "react";
import { client } from "../../api/client";
import { text } from "./text";

const unfinishedRace = createStore<{ id: string; endsAt: number } | null>(null);

/** Remembers a race while the player has a game to finish in it, for `BackToRace`. */
export function useTrackUnfinishedRace(view: RaceView | undefined) {
  const id = view?.race.id;
  const endsAt = view?.race.status === "running" && view.me?.status === "incomplete" ? endTime(view.race) : undefined;
  useEffect(() => {
    if (id && endsAt) unfinishedRace.set({ id, endsAt });
    else if (id === unfinishedRace.get()?.id) unfinishedRace.set(null);
  }, [id, endsAt]);
}

/** Offers a racer who has gone to another game the way back, until the race's time is up. */
export function BackToRace({ onOpen }: { onOpen: (id: string) => void }) {
  const race = useSyncExternalStore(unfinishedRace.subscribe, unfinishedRace.get);
  useEffect(() => {
    if (!race) return;
    const timer = setTimeout(() => unfinishedRace.set(null), race.endsAt - serverClock(client).now());
    return () => clearTimeout(timer);
  }, [race]);

  if (!race) return null;
  return (
    <button className="way-out" onClick={() => onOpen(race.id)}>
      <b>{text().backToRace}</b>
    </button>
  );
}
