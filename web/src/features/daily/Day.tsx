import type { DailyEntry } from "@fivesix/client";
import { startOf } from "../../lib/dates";
import { text } from "messages:game/daily";

/** Each status has a shape as well as a colour. */
const STATUSES = {
  won: { colour: "correct", path: "M2 6.5l3 3 5-7" },
  lost: { colour: "absent", path: "M2.5 2.5l7 7m0-7l-7 7" },
  inPlay: { colour: "present", path: "M1.5 6h.01M6 6h.01M10.5 6h.01" },
};

type DayStatus = keyof typeof STATUSES;

function statusOf({ status }: DailyEntry): DayStatus | null {
  if (!status) return null;
  if (status === "incomplete") return "inPlay";
  return status === "win" ? "won" : "lost";
}

function describe(daily: DailyEntry): string {
  const t = text();
  const dayStatus = statusOf(daily);
  const outcome = dayStatus === "won" ? t.wonIn(daily.attempts) : t.standings[dayStatus ?? "unplayed"];
  return daily.counts_for_streak ? `${outcome}, ${t.counts}` : outcome;
}

function Mark({ dayStatus }: { dayStatus: DayStatus }) {
  return (
    <svg className="day-mark" viewBox="0 0 12 12" aria-hidden="true">
      <path d={STATUSES[dayStatus].path} />
    </svg>
  );
}

/** A date in the archive's calendar. Without a daily, it is only its number. */
export function Day({ date, daily }: { date: string; daily?: DailyEntry }) {
  const dayStatus = daily && statusOf(daily);
  const look = dayStatus ? STATUSES[dayStatus].colour : daily ? "unplayed" : "";
  return (
    <>
      <span className={`day ${look}`} aria-hidden="true">
        {startOf(date).getDate()}
        <span className="day-marks">
          {dayStatus && <Mark dayStatus={dayStatus} />}
          {daily?.counts_for_streak && <span className="streak-dot" />}
        </span>
      </span>
      {daily && <span className="spoken">{describe(daily)}</span>}
    </>
  );
}

export function DayLegend() {
  return (
    <div className="day-legend hint">
      <ul>
        {(["won", "lost", "inPlay"] as const).map((dayStatus) => (
          <li key={dayStatus}>
            <span className={`day ${STATUSES[dayStatus].colour}`}>
              <Mark dayStatus={dayStatus} />
            </span>
            {text().standings[dayStatus]}
          </li>
        ))}
      </ul>
      <p>{text().streakRule}</p>
    </div>
  );
}
