import type { Daily } from "../../../api/admin";
import { formatPercent } from "../../../text/formats";
import { formatNumber } from "../../../text/numbers";
import { StatList } from "../../../ui/charts";
import { DayTable, Mark, Plot } from "../Plot";
import { text } from "messages:editor/dailies";

/** The share of the finished games that were won. */
export const winRate = ({ won, played }: Pick<Daily, "played" | "won">) => (played > 0 ? formatPercent(won, played) : "–");

function weeklyLabel({ date }: Daily) {
  const dayOfMonth = Number(date.slice(-2));
  return dayOfMonth % 7 === 1 ? String(dayOfMonth) : undefined;
}

export function MonthChart({ days }: { days: Daily[] }) {
  const { month, figures } = text();
  const begun = days.filter((day) => day.begun > 0);
  if (begun.length === 0) return <p className="hint">{month.unplayed}</p>;

  const total = (field: "begun" | "played" | "won") => begun.reduce((sum, day) => sum + day[field], 0);
  const most = Math.max(...begun.map((day) => day.begun));
  return (
    <>
      <StatList
        stats={[
          [figures.plays, total("begun")],
          [figures.finished, total("played")],
          [figures.winRate, winRate({ won: total("won"), played: total("played") })],
        ]}
      />
      <Plot title={month.playsPlot} top={formatNumber(most)} days={days} label={weeklyLabel}>
        {(day) => day.begun > 0 && <Mark shape="column" part={day.begun / most} />}
      </Plot>
      <Plot title={month.winsPlot} top={formatPercent(1, 1)} days={days} label={weeklyLabel}>
        {(day) => day.played > 0 && <Mark shape="dot" part={day.won / day.played} />}
      </Plot>
      <DayTable headings={[figures.day, figures.plays, figures.finished, figures.winRate]} days={begun} cells={(day) => [formatNumber(day.begun), formatNumber(day.played), winRate(day)]} />
    </>
  );
}
