import { useEffect, useState, type ReactNode } from "react";
import { formatDuration, localDate, startOf } from "../../lib/dates";
import { text } from "../game/text";
import "./countdown.css";

/** Counts down to the end of a date, today unless one is given, and then shows its children. */
export function Countdown({ date, children }: { date?: string; children?: ReactNode }) {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 1000);
    return () => clearInterval(timer);
  }, []);

  const left = startOf(date ?? localDate(now), 1).getTime() - now.getTime();
  if (left <= 0) return children;
  return (
    <p className="countdown" role="timer">
      <span>{text().end.nextWord}</span> <b>{formatDuration(left, true)}</b>
    </p>
  );
}
