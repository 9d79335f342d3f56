import { useEffect, useEffectEvent, useId, useRef, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { longDate, monthAndYear, weekday } from "../text/formats";
import { addDays, addMonths, firstDayOfWeek, isSameMonth, startOfMonth, startOfWeek, weeksAround } from "./months";
import { text } from "messages:shared/ui";
import "./monthGrid.css";

interface Props {
  /** The grid marks this date, and opens at its month. */
  today: string;
  /** The first and last dates that can be picked. While this is unset, none can. */
  range?: { first: string; last: string };
  /** Renders the content of a day's button. A screen reader hears the full date, and then this content's text. */
  renderDay: (date: string) => ReactNode;
  onPick: (date: string) => void;
  /** Called with the first day of each month that is shown. */
  onMonth?: (first: string) => void;
}

/** Returns the date to which a key moves the focus, if it is a key that moves it. */
function dateAfterKey(key: string, date: string, firstDay: number): string | undefined {
  const weekStart = startOfWeek(date, firstDay);
  return {
    ArrowLeft: addDays(date, -1),
    ArrowRight: addDays(date, 1),
    ArrowUp: addDays(date, -7),
    ArrowDown: addDays(date, 7),
    Home: weekStart,
    End: addDays(weekStart, 6),
    PageUp: addMonths(date, -1),
    PageDown: addMonths(date, 1),
  }[key];
}

/** A calendar that shows one month at a time. It is one stop for Tab, and the arrow keys move within it. */
export function MonthGrid({ today, range, renderDay, onPick, onMonth }: Props) {
  const titleId = useId();
  const activeButton = useRef<HTMLButtonElement>(null);
  const [firstDay] = useState(firstDayOfWeek);
  const [focusedDate, setFocusedDate] = useState(today);

  const { first, last } = range ?? { first: focusedDate, last: focusedDate };
  const nearestInRange = (date: string) => (date < first ? first : date > last ? last : date);
  const active = nearestInRange(focusedDate);
  const weeks = weeksAround(active, firstDay);

  const month = startOfMonth(active);
  const announceMonth = useEffectEvent(() => onMonth?.(month));
  useEffect(() => announceMonth(), [month]);

  function moveByKey(event: KeyboardEvent, from: string) {
    // With Alt or Command, an arrow is the browser's Back or Forward.
    const date = event.altKey || event.metaKey ? undefined : dateAfterKey(event.key, from, firstDay);
    if (!date) return;
    event.preventDefault();
    // The day may be in another month, whose buttons must render before one can take the focus.
    flushSync(() => setFocusedDate(nearestInRange(date)));
    activeButton.current?.focus();
  }

  // A button that became `disabled` at the last month would drop the focus.
  const stepButton = (months: number, label: string, end: string) => (
    <button
      className={months < 0 ? "icon-button previous" : "icon-button"}
      aria-label={label}
      aria-disabled={isSameMonth(active, end)}
      onClick={() => setFocusedDate(nearestInRange(addMonths(active, months)))}
    >
      <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 5l7 7-7 7" />
      </svg>
    </button>
  );

  const dayButton = (date: string) => (
    <button
      ref={date === active ? activeButton : undefined}
      tabIndex={date === active ? 0 : -1}
      disabled={!range || date !== nearestInRange(date)}
      aria-current={date === today ? "date" : undefined}
      onKeyDown={(event) => moveByKey(event, date)}
      onClick={() => onPick(date)}
    >
      <span className="spoken">{longDate(date)}</span> {renderDay(date)}
    </button>
  );

  return (
    <div className="month">
      <div className="month-title">
        {stepButton(-1, text().previousMonth, first)}
        <h3 id={titleId} aria-live="polite">
          {monthAndYear(active)}
        </h3>
        {stepButton(1, text().nextMonth, last)}
      </div>
      <table role="grid" aria-labelledby={titleId} style={{ "--weeks": weeks.length } as CSSProperties}>
        <thead>
          <tr>
            {weeks[0]?.map((date, column) => (
              <th key={column} scope="col" className="caption">
                <span aria-hidden="true">{weekday(date, "narrow")}</span>
                <span className="spoken">{weekday(date, "long")}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week, row) => (
            <tr key={row}>
              {week.map((date) => (
                <td key={date}>{isSameMonth(date, active) && dayButton(date)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
