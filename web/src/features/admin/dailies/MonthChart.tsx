import type { CSSProperties } from "react";
import type { Daily } from "../../../api/admin";
import { formatPercent, shortDate } from "../../../text/formats";
import { formatNumber } from "../../../text/numbers";
import { StatList } from "../../../ui/charts";
import "./monthChart.css";

type Totals = Pick<Daily, "played" | "won">;

/** The share of the finished games that were won. */
export const winRate = ({ won, played }: Totals) => (played > 0 ? formatPercent(won, played) : "–");

export function MonthChart({ days }: { days: Daily[] }) {
  const begun = days.filter((day) => day.begun > 0);
  if (begun.length === 0) return <p className="hint">Nobody has played a daily of this month yet.</p>;

  const total = (field: "begun" | "played" | "won") => begun.reduce((sum, day) => sum + day[field], 0);
  const most = Math.max(...begun.map((day) => day.begun));
  return (
    <>
      <StatList
        stats={[
          ["Plays", total("begun")],
          ["Finished", total("played")],
          ["Win rate", winRate({ won: total("won"), played: total("played") })],
        ]}
      />
      <Plot title="Plays each day" top={formatNumber(most)} mark="column" days={days} part={(day) => (day.begun > 0 ? day.begun / most : null)} />
      <Plot title="Win rate each day" top="100%" mark="dot" days={days} part={(day) => (day.played > 0 ? day.won / day.played : null)} />
      <details>
        <summary>The same as a table</summary>
        <table className="turnouts">
          <thead>
            <tr>
              <th scope="col">Day</th>
              <th scope="col">Plays</th>
              <th scope="col">Finished</th>
              <th scope="col">Win rate</th>
            </tr>
          </thead>
          <tbody>
            {begun.map((day) => (
              <tr key={day.date}>
                <th scope="row">{shortDate(day.date)}</th>
                <td>{formatNumber(day.begun)}</td>
                <td>{formatNumber(day.played)}</td>
                <td>{winRate(day)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}

interface PlotProps {
  title: string;
  /** The value at the top of the scale. */
  top: string;
  mark: "column" | "dot";
  days: Daily[];
  /** A day's height from 0 to 1, or null if it has no value. */
  part: (day: Daily) => number | null;
}

function Plot({ title, top, mark, days, part }: PlotProps) {
  return (
    <figure className="chart">
      <figcaption>{title}</figcaption>
      <div className="plot" role="img" aria-label={`${title}. The table below has the figures.`}>
        <div className="plot-scale">
          <span>{top}</span>
          <span>0</span>
        </div>
        <div className="plot-days">
          {days.map((day) => {
            const dayOfMonth = Number(day.date.slice(-2));
            return (
              <div key={day.date} data-label={dayOfMonth % 7 === 1 ? dayOfMonth : undefined}>
                {part(day) !== null && <i className={mark} style={{ "--part": part(day) } as CSSProperties} />}
              </div>
            );
          })}
        </div>
      </div>
    </figure>
  );
}
