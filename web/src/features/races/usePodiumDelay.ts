import type { RaceView } from "@fivesix/react";
import { useEffect, useState } from "react";

/** Long enough for the last row to flip. */
const PODIUM_DELAY_MS = 1500;

/** True for a moment after the race ends, so that a racer sees their last row before the podium. */
export function usePodiumDelay(view: RaceView | undefined) {
  const [wasRacing, setWasRacing] = useState(false);
  if (!wasRacing && view?.me && view.stage === "racing") setWasRacing(true);
  const isFinished = view?.stage === "finished";
  useEffect(() => {
    if (!isFinished) return;
    const timer = setTimeout(() => setWasRacing(false), PODIUM_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isFinished]);
  return wasRacing && isFinished;
}
