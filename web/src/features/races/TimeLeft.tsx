import { endTime, startTime, type RaceView } from "@fivesix/react";
import { formatDuration } from "../../lib/dates";
import { text } from "messages:game/races";

const NEARLY_OVER_MS = 10_000;

export function TimeLeft({ view: { race, now } }: { view: RaceView }) {
  const left = Math.max(0, endTime(race) - Math.max(now, startTime(race)));
  return (
    <p className={left <= NEARLY_OVER_MS ? "time-left nearly-over" : "time-left"} role="timer">
      <span className="caption">{text().timeLeft}</span> <b>{formatDuration(left)}</b>
    </p>
  );
}
