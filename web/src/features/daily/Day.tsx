import type { DailyEntry } from "../../api/puzzles";
import { startOf } from "../../lib/dates";
import { text } from "./text";

/** Each status has a shape as well as a colour. */
const STANDINGS = {
  won: { colour: "correct", path: "M2 6.5l3 3 5-7" },
  lost: { colour: "absent", path: "M2.5 2.5l7 7m0-7l-7 7" },
  inPlay: { colour: "present", path: "M1.5 6h.01M6 6h.01M10.5 6h.01" },
};

type Standing = keyof typeof STANDINGS;

function standingOf({ status }: DailyEntry): Standing | null {
  if (!status) return null;
  if (status === "incomplete") return "inPlay";
  return status === "win" ? "won" : "lost";
}

function describe(daily: DailyEntry): string {
  const t = text();
  const standing = standingOf(daily);
  const outcome = standing === "won" ? t.wonIn(daily.attempts) : t.standings[standing ?? "unplayed"];
  return daily.counts_for_streak ? `${outcome}, ${t.counts}` : outcome;
}

function Mark({ standing }: { standing: Standing }) {
  return (
    <svg className="day-mark" viewBox="0 0 12 12" aria-hidden="true">
      <path d={STANDINGS[standing].path} />
    </svg>
  );
}

/** A date in the archive's calendar. Without a daily, it is only its number. */
export function Day({ date, daily }: { date: string; daily?: DailyEntry }) {
  const standing = daily && standingOf(daily);
  const look = standing ? STANDINGS[standing].colour : daily ? "unplayed" : "";
  return (
    <>
      <span className={`day ${look}`} aria-hidden="true">
        {startOf(date).getDate()}
        <span className="day-marks">
          {standing && <Mark standing={standing} />}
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
        {(["won", "lost", "inPlay"] as const).map((standing) => (
          <li key={standing}>
            <span className={`day ${STANDINGS[standing].colour}`}>
              <Mark standing={standing} />
            </span>
            {text().standings[standing]}
          </li>
        ))}
      </ul>
      <p>{text().streakRule}</p>
    </div>
  );
}
