import { localDate } from "@fivesix/client";
import type { ReactNode } from "react";
import { formatDuration, startOf } from "../../lib/dates";
import { useNow } from "../../ui/useNow";
import { text } from "messages:game/board";
import "./countdown.css";

/** Counts down to the end of a date, today unless one is given, and then shows its children. */
export function Countdown({ date, children }: { date?: string; children?: ReactNode }) {
  const now = useNow(1000);

  const left = startOf(date ?? localDate(new Date(now)), 1).getTime() - now;
  if (left <= 0) return children;
  return (
    <p className="countdown" role="timer">
      <span>{text().end.nextWord}</span> <b>{formatDuration(left, true)}</b>
    </p>
  );
}
