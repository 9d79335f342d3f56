import { useEffect, useState } from "react";
import type { RaceView } from "./useRace";

/** A race that ends under a racer's eyes leaves their board up for as long as its last row takes to turn. */
const LAST_LOOK_MS = 1500;

/** Whether the race has only just ended, under the eyes of one of its racers. */
export function useLastLook(view: RaceView | undefined) {
  const [wasRacing, setWasRacing] = useState(false);
  if (!wasRacing && view?.me && view.stage === "racing") setWasRacing(true);
  const isFinished = view?.stage === "finished";
  useEffect(() => {
    if (!isFinished) return;
    const timer = setTimeout(() => setWasRacing(false), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [isFinished]);
  return wasRacing && isFinished;
}
