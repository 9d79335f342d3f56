import { endTime, startTime } from "./stage";
import { text } from "./text";
import type { RaceView } from "./useRace";

/** What lies over the boards while they take no words: the countdown, or that time is up. RaceNews says both aloud. */
export function Cue({ view: { race, stage, now } }: { view: RaceView }) {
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
