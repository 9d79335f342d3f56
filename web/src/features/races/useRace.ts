import { useEffect, useState, useSyncExternalStore } from "react";
import { fetchPlayer } from "../../api/players";
import { subscribeToRace } from "../../api/raceSubscription";
import type { RetryReason } from "../../api/retry";
import { serverTime } from "../../api/serverClock";
import { savedPlayer, subscribeToPlayer } from "../../api/token";
import type { Problem, Race, Racer } from "../../api/types";
import { describeProblem, describeRetry } from "../../text/problems";
import { useQuery } from "../../ui/requestHooks";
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
  hasJoined: boolean;
  isHost: boolean;
}

const TICK_MS = 50;

function subscribeToTime(listener: () => void) {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

const subscribeToNothing = () => () => {};

// A race starts and ends on a whole second, so one render a second is enough.
const currentSecond = () => Math.floor(serverTime() / 1000) * 1000;

function subscribeToVisibility(listener: () => void) {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

function viewOf(race: Race, now: number, playerId: string | undefined): RaceView {
  const me = race.racers.find(({ player_id }) => player_id === playerId);
  return { race, now, stage: stageOf(race, now), me, hasJoined: me !== undefined || race.spectator, isHost: race.host_id === playerId };
}

/** Subscribes to a race while the tab is visible. A hidden tab closes its stream, since browsers limit connections per host. */
export function useRace(id: string) {
  const [race, setRace] = useState<Race>();
  const [retryReason, setRetryReason] = useState<RetryReason | null>(null);
  const [problem, setProblem] = useState<Problem>();
  const now = useSyncExternalStore(race?.status === "running" ? subscribeToTime : subscribeToNothing, currentSecond);
  const isVisible = useSyncExternalStore(subscribeToVisibility, () => document.visibilityState === "visible");
  const token = useSyncExternalStore(subscribeToPlayer, () => savedPlayer().token);
  const player = useQuery(fetchPlayer, token);

  useEffect(() => {
    if (!isVisible) return;
    const following = new AbortController();
    function onRace(incoming: Race) {
      setRace((shown) => (shown && isOlder(incoming, shown) ? shown : incoming));
      setProblem(undefined);
    }
    void subscribeToRace(id, { signal: following.signal, onRace, onRetry: setRetryReason, onError: setProblem });
    return () => following.abort();
  }, [id, token, isVisible]);

  // Wait for the player to load, or a racer would first see the spectators' screen.
  const isKnown = player.value !== undefined || player.problem !== undefined;
  const view = race && isKnown ? viewOf(race, now, player.value?.id) : undefined;
  const errorMessage = problem ? describeProblem(problem) : retryReason ? describeRetry(retryReason) : "";
  // The stream may have died unnoticed, so the reply to the player's own request counts too.
  const applyReply = (reply: Race) => setRace((shown) => (shown && !isAhead(reply, shown) ? shown : reply));
  return { view, errorMessage, applyReply, isGone: problem?.code === "race_not_found" };
}
