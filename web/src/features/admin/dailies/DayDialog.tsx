import { useState } from "react";
import { operator, type Daily } from "../../../api/admin";
import { timesMark } from "../../../lib/boards";
import { textLanguage } from "../../../text";
import { StatList } from "../../../ui/charts";
import { Switch } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { useQuery } from "../../../ui/serverState";
import { AdminRequestStatus, ChangeStatus } from "../AdminRequestStatus";
import { Named } from "../Finder";
import { useChange } from "../useChange";
import { dayName } from "./dayName";
import { ExtrasDialog } from "./ExtrasDialog";
import { winRate } from "./MonthChart";
import { TEXT_FIELDS, whereIn, wordsOf, type Calendar } from "./proposals";
import { RankingDialog } from "./RankingDialog";
import { WordForm } from "./WordForm";
import { text } from "messages:editor/dailies";

export function DayDialog({ calendar, date, onClose }: { calendar: Calendar; date: string; onClose: () => void }) {
  const where = whereIn(calendar);
  // Refetch the day: the calendar's copy may be hours old, and the player count decides what a change does.
  const query = useQuery(["day", where, date], (call) => operator.listSchedule({ ...where, from: date, to: date }, call));
  const day = query.value?.dailies[0];

  return (
    <Dialog title={`${dayName(date)} ${timesMark(calendar.boardCount)}`.trim()} onClose={onClose}>
      {day && <DayFacts day={day} languageName={calendar.language.name} />}
      {day && <DayChanges calendar={calendar} day={day} />}
      {(!day || query.problem) && <AdminRequestStatus of={query} />}
    </Dialog>
  );
}

function describeOpening({ opens_at }: Daily) {
  const moment = new Date(opens_at);
  const when = moment.toLocaleString(textLanguage, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  return moment > new Date() ? text().day.opens(when) : text().day.opened(when);
}

function DayFacts({ day, languageName }: { day: Daily; languageName: string }) {
  const { day: says, figures } = text();
  const [revealed, setRevealed] = useState<string | null>(null);
  // If the day's word changes, it is hidden again.
  const shown = revealed === wordsOf(day);
  return (
    <>
      <p>
        <b>{says.heading({ number: day.number, language: languageName })}</b> {describeOpening(day)}
      </p>
      {day.secret ? (
        <div className="note day-secret">
          <div aria-live="polite">
            <span className="caption">{day.scheduled ? says.scheduled : says.drawn}</span>
            <bdi className="word" aria-hidden={!shown}>
              {shown ? wordsOf(day) : "•••••"}
            </bdi>
          </div>
          <button className="button" onClick={() => setRevealed(shown ? null : wordsOf(day))}>
            {shown ? says.hideWord : says.showWord}
          </button>
          {/* An earlier word is often a typo of this one, so it is hidden with it. */}
          {day.replaced.map((earlier) => (
            <p key={wordsOf(earlier)} className="hint">
              {shown ? says.replaced({ word: wordsOf(earlier), count: earlier.begun }) : says.replacedHidden(earlier.begun)}
            </p>
          ))}
        </div>
      ) : (
        <p className="note">{says.empty}</p>
      )}
      {day.begun > 0 && (
        <StatList
          stats={[
            [figures.begun, day.begun],
            [figures.finished, day.played],
            [figures.winRate, winRate(day)],
          ]}
        />
      )}
    </>
  );
}

/** Names what the day has and not its text, which could give the word away. */
function listExtras(day: Daily) {
  const { has, hasNone } = text().extras;
  return [...TEXT_FIELDS.map((field) => day[field] && has[field]), !day.hints && has.noHints].filter(Boolean).join(" · ") || hasNone;
}

function DayChanges({ calendar, day }: { calendar: Calendar; day: Daily }) {
  const { day: says, extras, ranking } = text();
  const [open, setOpen] = useState<"extras" | "ranking">();
  const change = useChange();
  const isPlayable = day.date >= calendar.first;
  const close = () => setOpen(undefined);

  function setVoid(isVoid: boolean) {
    change.make(async () => {
      await (isVoid ? operator.voidDaily : operator.unvoidDaily)({ language: calendar.language.code, date: day.date });
      return isVoid ? says.wasVoided : says.wasUnvoided;
    });
  }

  const opener = (dialog: typeof open, title: string, summary?: string) => (
    <li>
      <button onClick={() => setOpen(dialog)}>
        <Named name={title}>{summary}</Named>
        <Icon name="onward" />
      </button>
    </li>
  );

  return (
    <>
      {isPlayable && <WordForm calendar={calendar} day={day} change={change} />}
      {isPlayable && day.secret && (
        <ul className="list">
          {opener("extras", extras.title, listExtras(day))}
          {day.won > 0 && opener("ranking", ranking.title)}
        </ul>
      )}
      <Switch label={says.void} hint={says.voidHint} checked={day.void} onChange={setVoid} />
      <ChangeStatus of={change} />
      {open === "extras" && <ExtrasDialog calendar={calendar} day={day} onClose={close} />}
      {open === "ranking" && <RankingDialog daily={{ ...whereIn(calendar), date: day.date }} onClose={close} />}
    </>
  );
}
