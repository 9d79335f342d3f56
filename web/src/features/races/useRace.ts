import { useEffect, useState, useSyncExternalStore } from "react";
import { followRace } from "../../api/followRace";
import { readPlayer } from "../../api/players";
import type { Trouble } from "../../api/retry";
import { serverTime } from "../../api/serverClock";
import { savedPlayer, subscribeToPlayer } from "../../api/token";
import type { Problem, Race, Racer } from "../../api/types";
import { describeProblem, describeTrouble } from "../../text/problems";
import { useRead } from "../../ui/useServer";
import { isAhead, isOlder, stageOf, type Stage } from "./stage";

/** A race as this browser sees it at this second. */
export interface RaceView {
  race: Race;
  stage: Stage;
  /** The server's time, in milliseconds. It moves a second at a time, while the race is running. */
  now: number;
  /** The browser's player, if they are racing. */
  me: Racer | undefined;
  /** Whether they are in the race, as a racer or as a spectator who runs it. */
  isIn: boolean;
  isHost: boolean;
}

const TICK_MS = 50;

function subscribeToTime(listener: () => void) {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

const subscribeToNothing = () => () => {};

// A race starts and ends on a whole second, so nothing finer need be drawn.
const currentSecond = () => Math.floor(serverTime() / 1000) * 1000;

function subscribeToVisibility(listener: () => void) {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

function viewOf(race: Race, now: number, playerId: string | undefined): RaceView {
  const me = race.racers.find(({ player_id }) => player_id === playerId);
  return { race, now, stage: stageOf(race, now), me, isIn: me !== undefined || race.spectator, isHost: race.host_id === playerId };
}

/** Follows a race while the tab is in view. A hidden tab lets go of its stream, since a browser has few connections to share. */
export function useRace(id: string) {
  const [race, setRace] = useState<Race>();
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [problem, setProblem] = useState<Problem>();
  const now = useSyncExternalStore(race?.status === "running" ? subscribeToTime : subscribeToNothing, currentSecond);
  const isVisible = useSyncExternalStore(subscribeToVisibility, () => document.visibilityState === "visible");
  const token = useSyncExternalStore(subscribeToPlayer, () => savedPlayer().token);
  const player = useRead(readPlayer, token);

  useEffect(() => {
    if (!isVisible) return;
    const following = new AbortController();
    function onRace(arrived: Race) {
      setRace((shown) => (shown && isOlder(arrived, shown) ? shown : arrived));
      setProblem(undefined);
    }
    void followRace(id, { signal: following.signal, onRace, onTrouble: setTrouble, onRefused: setProblem });
    return () => following.abort();
  }, [id, token, isVisible]);

  // Nothing is shown until it is known who is looking, or a racer would see the watchers' screen first.
  const isKnown = player.value !== undefined || player.problem !== undefined;
  const view = race && isKnown ? viewOf(race, now, player.value?.id) : undefined;
  const fault = problem ? describeProblem(problem) : trouble ? describeTrouble(trouble) : "";
  // The stream may have died unnoticed, so the reply to the player's own request counts too.
  const noteReply = (reply: Race) => setRace((shown) => (shown && !isAhead(reply, shown) ? shown : reply));
  return { view, fault, noteReply, isGone: problem?.code === "race_not_found" };
}
