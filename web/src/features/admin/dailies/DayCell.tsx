import type { CSSProperties } from "react";
import type { Daily } from "../../../api/admin";
import { textLanguage } from "../../../text";
import { formatPercent } from "../../../text/formats";
import { text } from "messages:editor/dailies";

/** Each kind of day has a shape and a border of its own, as well as a colour. */
const SHAPES = {
  scheduled: "M4 12.5l5.5 5.5L20 6.5",
  drawn: "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4M8 8v.01M12 12v.01M16 16v.01",
  empty: "",
};

type Kind = keyof typeof SHAPES;

const kindOf = (day: Daily): Kind => (day.scheduled ? "scheduled" : day.secret ? "drawn" : "empty");

function Mark({ kind }: { kind: Kind }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[kind]} />
    </svg>
  );
}

/** The content of a day's button. `day` is undefined while the month loads. */
export function DayCell({ date, day, revealed }: { date: string; day?: Daily; revealed: boolean }) {
  const kind = day && kindOf(day);
  return (
    <span className="day-cell" data-kind={kind}>
      <span className="day-number" aria-hidden="true">
        {Number(date.slice(-2))}
      </span>
      {kind && <Mark kind={kind} />}
      {kind && <span className="spoken">{text().kinds[kind]} </span>}
      {day?.void && <span className="day-void">{text().void} </span>}
      {day?.secret && <CellWord word={day.secret} revealed={revealed} />}
      {day && day.begun > 0 && (
        <span className="day-turnout">
          {" "}
          {text().plays({ count: day.begun, rounded: day.begun.toLocaleString(textLanguage, { notation: "compact" }) })}
          {day.played > 0 && ` · ${formatPercent(day.won, day.played)}`}
        </span>
      )}
    </span>
  );
}

function CellWord({ word, revealed }: { word: string; revealed: boolean }) {
  return revealed ? (
    <bdi className="day-word" style={{ "--letters": word.length } as CSSProperties}>
      {word}
    </bdi>
  ) : (
    <span className="day-word masked" aria-hidden="true" />
  );
}

export function Legend() {
  return (
    <div className="legend hint">
      {(Object.keys(SHAPES) as Kind[]).map((kind) => (
        <span key={kind}>
          <span className="day-cell" data-kind={kind}>
            <Mark kind={kind} />
          </span>
          {kind === "empty" ? text().emptyLegend : text().kinds[kind]}
        </span>
      ))}
    </div>
  );
}
