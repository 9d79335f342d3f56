import type { CSSProperties } from "react";
import { textLanguage } from "../text";
import { text } from "messages:shared/ui";
import "./charts.css";

export function StatList({ stats }: { stats: [label: string, value: string | number][] }) {
  return (
    <dl className="figures">
      {stats.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value.toLocaleString(textLanguage)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A bar chart of wins by the number of attempts, which is at least one for each board. If `mine` is given, only that bar is coloured. */
export function Distribution({ wins, boardCount, mine }: { wins: number[]; boardCount: number; mine?: number }) {
  const most = Math.max(1, ...wins);
  return (
    <figure className="chart">
      <figcaption>{text().distribution}</figcaption>
      <ol className="bars" aria-label={text().distribution}>
        {wins.slice(boardCount - 1).map((count, index) => (
          <li key={index} aria-label={text().bar({ attempts: boardCount + index, wins: count })}>
            <span>{boardCount + index}</span>
            <b className={count === 0 ? "" : !mine || mine === boardCount + index ? "correct" : "absent"} style={{ "--part": count / most } as CSSProperties}>
              {count.toLocaleString(textLanguage)}
            </b>
          </li>
        ))}
      </ol>
    </figure>
  );
}
