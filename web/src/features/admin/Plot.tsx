import type { CSSProperties, ReactNode } from "react";
import { shortDate } from "../../text/formats";
import { text } from "messages:editor/common";
import "./plot.css";

interface Props<Day> {
  title: string;
  /** The value at the top of the scale. */
  top: string;
  days: Day[];
  /** What is written under a day, if anything. */
  label: (day: Day, index: number) => string | undefined;
  /** A day's marks. */
  children: (day: Day) => ReactNode;
}

/** A chart with a place for each day. A screen reader is sent on to the `DayTable` that must follow it. */
export function Plot<Day extends { date: string }>({ title, top, days, label, children }: Props<Day>) {
  return (
    <figure className="chart">
      <figcaption>{title}</figcaption>
      <div className="plot" role="img" aria-label={text().plot(title)}>
        <div className="plot-scale">
          <span>{top}</span>
          <span>0</span>
        </div>
        <div className="plot-days">
          {days.map((day, index) => (
            <div key={day.date} data-label={label(day, index)}>
              {children(day)}
            </div>
          ))}
        </div>
      </div>
    </figure>
  );
}

/** `part` is its height, from 0 to 1. */
export function Mark({ shape, part }: { shape: "column" | "hatched" | "dot"; part: number }) {
  return <i className={shape} style={{ "--part": part } as CSSProperties} />;
}

/** A chart's figures. The first heading is that of the dates. */
export function DayTable<Day extends { date: string }>({ headings, days, cells }: { headings: string[]; days: Day[]; cells: (day: Day) => string[] }) {
  return (
    <details className="day-table">
      <summary>{text().asTable}</summary>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.map((day) => (
            <tr key={day.date}>
              <th scope="row">{shortDate(day.date)}</th>
              {cells(day).map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
