import type { RaceView } from "@fivesix/react";
import { useEffect } from "react";
import type { RaceSelection } from "../features/game/selection";
import { play, select } from "./board";

/** Opens the racer's own game once the race has assigned one. Returns whether the right game is open. */
export function useRacersGame({ id, gameId: openId }: RaceSelection, view: RaceView | undefined) {
  const gameId = view ? ((view.me && view.race.game_id) ?? undefined) : openId;
  const isOnBoard = gameId === openId;
  const isFinished = view?.stage === "finished";

  useEffect(() => {
    if (!isOnBoard) select({ kind: "race", id, gameId });
  }, [isOnBoard, id, gameId]);

  // Refetch at the end: the game then includes its secret, and may have been lost on time.
  useEffect(() => {
    if (isFinished) play.dispatch({ type: "refetch" });
  }, [isFinished]);

  return isOnBoard;
}
