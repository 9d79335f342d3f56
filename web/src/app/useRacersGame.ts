import { useEffect, useEffectEvent } from "react";
import type { RaceSource } from "../features/game/play/state";
import type { RaceView } from "../features/races/useRace";
import type { Shell } from "./useShell";

/** Opens the racer's own game once the race has assigned one. Returns whether the right game is open. */
export function useRacersGame({ dispatch, settings }: Shell, source: RaceSource, view: RaceView | undefined, isOver: boolean) {
  const gameId = view ? ((view.me && view.race.game_id) ?? undefined) : source.gameId;
  const isOnBoard = gameId === source.gameId;
  const openGame = useEffectEvent(() => dispatch({ type: "open", source: { ...source, gameId }, rules: settings }));

  useEffect(() => {
    if (!isOnBoard) openGame();
  }, [isOnBoard, gameId]);

  // Refetch at the end: the game then includes its secret, and may have been lost on time.
  useEffect(() => {
    if (isOver) openGame();
  }, [isOver]);

  return isOnBoard;
}
