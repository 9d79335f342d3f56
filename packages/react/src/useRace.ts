import { followRace, ignoring, isOlder } from "@fivesix/client";
import type { FivesixError, Race, Racer, RetryReason } from "@fivesix/client";
import { useEffect, useState, useSyncExternalStore } from "react";
import { useHandler, useIsVisible } from "./effects.ts";
import { useClient, usePlayerToken } from "./Provider.tsx";
import { probeClock, serverClock } from "./serverClock.ts";
import { stageOf, type Stage } from "./stage.ts";
import { useBoard } from "./usePlay.ts";

/** A race as this device sees it at this second. */
export interface RaceView {
  race: Race;
  stage: Stage;
  /** The server's time, in milliseconds. It moves a second at a time, while the race is running. */
  now: number;
  /** The device's player, if they are racing. */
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

function viewOf(race: Race, now: number, playerId: string | undefined): RaceView {
  const me = race.racers.find(({ player_id }) => player_id === playerId);
  return { race, now, stage: stageOf(race, now), me, hasJoined: me !== undefined || race.spectator, isHost: race.host_id === playerId };
}

/** Whether the response to joining or starting is newer than the state shown. The stream may have overtaken it. */
const isAhead = (reply: Race, shown: Race) => shown.status === "waiting" && (reply.status !== "waiting" || reply.racers.length > shown.racers.length);

/** The saved player's id, in an object once it is known whether there is one. */
function usePlayerId() {
  const client = useClient();
  const token = usePlayerToken();
  const [player, setPlayer] = useState<{ id?: string }>();
  useEffect(() => {
    const reading = new AbortController();
    const read = () => (client.player.get().token ? ignoring(client.getPlayer({}, { signal: reading.signal, maxRetries: Infinity })) : undefined);
    // It rejects only when it is aborted.
    client.ready().then(read).then((found) => setPlayer({ id: found?.id }), () => {});
    return () => reading.abort();
  }, [client, token]);
  return player;
}

/** Follows a race without playing in it. A hidden tab closes its stream, since browsers limit connections per host. */
export function useRaceView(id: string) {
  const client = useClient();
  const [latest, setLatest] = useState<Race>();
  const [retryReason, setRetryReason] = useState<RetryReason | null>(null);
  const [failure, setFailure] = useState<{ id: string; error: FivesixError }>();
  const race = latest?.id === id.toLowerCase() ? latest : undefined;
  // A race starts and ends on a whole second, so one render a second is enough.
  const currentSecond = () => Math.floor(serverClock(client).now() / 1000) * 1000;
  const now = useSyncExternalStore(race?.status === "running" ? subscribeToTime : subscribeToNothing, currentSecond, () => 0);
  const isVisible = useIsVisible();
  const token = usePlayerToken();
  const player = usePlayerId();

  useEffect(() => {
    if (!isVisible) return;
    function onRace(incoming: Race) {
      setLatest((shown) => (shown?.id === incoming.id && isOlder(incoming, shown) ? shown : incoming));
      setFailure(undefined);
    }
    return followRace(client, id, { onRace, onRetry: setRetryReason, onResponse: serverClock(client).sync, onError: (error) => setFailure({ id, error }) });
  }, [client, id, token, isVisible]);

  useEffect(() => {
    if (!isVisible) return;
    const probing = new AbortController();
    // If a probe fails, the estimate stays as it is.
    probeClock(client, id, probing.signal).catch(() => {});
    return () => probing.abort();
  }, [client, id, isVisible]);

  return {
    // Wait for the player to load, or a racer would first be taken for a spectator.
    view: race && player ? viewOf(race, now, player.id) : undefined,
    retryReason,
    /** Why the race cannot be followed, such as "race_not_found". */
    error: failure?.id === id ? failure.error : undefined,
    /** Shows the response to the player's own request without waiting for the stream. */
    applyReply: (reply: Race) => setLatest((shown) => (shown && !isAhead(reply, shown) ? shown : reply)),
  };
}

/** Follows a race, and puts the player's own game on a board once it starts. */
export function useRace(id: string) {
  const client = useClient();
  const { view, retryReason, error, applyReply } = useRaceView(id);
  const gameId = view?.race.game_id;
  const { view: game } = useBoard({ gameId }, (play) => gameId && play.dispatch({ type: "open", source: { kind: "game", id: gameId } }));
  const stage = view?.stage;

  // At the end the game includes its secret, and may have been lost on time.
  const refresh = useHandler(game.refresh);
  useEffect(() => void (stage === "finished" && refresh()), [stage, refresh]);

  return {
    ...view,
    retryReason,
    error,
    /** The player's board, or null if they have none. It takes keys only while the stage is "racing". */
    game: gameId && game.game?.id === gameId ? { ...game, press: (key: string) => void (stage === "racing" && game.press(key)) } : null,
    join: () => client.joinRace({ id }).then(applyReply),
    start: () => client.startRace({ id }).then(applyReply),
    leave: () => client.leaveRace({ id }),
    end: () => client.endRace({ id }),
    remove: (playerId: string) => client.removeRacer({ id, player_id: playerId }),
    /** Resolves to the next race. */
    rematch: () => client.rematchRace({ id }),
  };
}
