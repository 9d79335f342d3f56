import { endTime, startTime, type RaceView } from "@fivesix/react";
import { text } from "messages:game/races";

/** The countdown, or "time's up", over the boards. `RaceAnnouncer` reads both to a screen reader. */
export function RaceOverlay({ view: { race, stage, now } }: { view: RaceView }) {
  if (stage === "countdown") {
    const seconds = (startTime(race) - now) / 1000;
    return (
      <p className="cue" aria-hidden="true">
        {text().getReady} <b key={seconds}>{seconds}</b>
      </p>
    );
  }
  return (
    now >= endTime(race) && (
      <p className="cue" aria-hidden="true">
        {text().timeUp}
      </p>
    )
  );
}
