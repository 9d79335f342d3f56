import { localDate } from "@fivesix/client";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { operator, type Site } from "../../../api/admin";
import { MonthGrid } from "../../../ui/MonthGrid";
import { addDays, addMonths, startOfMonth } from "../../../ui/months";
import { refetchAll, useQuery } from "../../../ui/serverState";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { LanguageSelect, useLanguage } from "../LanguageSelect";
import { Paste } from "../paste/Paste";
import { DayCell, Legend } from "./DayCell";
import { DayDialog } from "./DayDialog";
import { MonthChart } from "./MonthChart";
import { calendarOf, type Calendar } from "./proposals";
import { text } from "messages:editor/dailies";
import "./dailies.css";

export function Dailies({ site }: { site: Site }) {
  const today = localDate();
  const pasteButton = useRef<HTMLButtonElement>(null);
  const [language, setLanguage] = useLanguage(site);
  const [month, setMonth] = useState(startOfMonth(today));
  const [revealed, setRevealed] = useState(false);
  const [openDate, setOpenDate] = useState<string>();
  // A paste keeps its calendar, or its words would go to another language if its own were deleted meanwhile.
  const [pastingInto, setPastingInto] = useState<Calendar>();

  const calendar = calendarOf(site, language);
  const span = { language: language.code, from: month, to: addDays(addMonths(month, 1), -1) };
  const schedule = useQuery(["schedule", span], (call) => operator.listSchedule(span, call));
  const days = schedule.value?.dailies;

  // Changing the month or the language hides the words again.
  function show(nextLanguage: string, nextMonth: string) {
    setLanguage(nextLanguage);
    setMonth(nextMonth);
    setRevealed(false);
  }

  function closePaste() {
    flushSync(() => setPastingInto(undefined));
    pasteButton.current?.focus();
    void refetchAll();
  }

  // Words are most often pasted from the first free day of the month on show.
  const firstFree = days?.find((day) => day.date > today && !day.secret)?.date ?? (today < site.first_daily ? site.first_daily : addDays(today, 1));

  return (
    <>
      <div className="dailies" hidden={Boolean(pastingInto)}>
        <h2 className="spoken">{text().title(language.name)}</h2>
        <div className="toolbar">
          <LanguageSelect site={site} value={language} onChange={(code) => show(code, month)} />
          <button className="button" onClick={() => setRevealed(!revealed)}>
            {revealed ? text().hideWords : text().showWords}
          </button>
          <button ref={pasteButton} className="button primary" onClick={() => setPastingInto(calendar)}>
            {text().paste}
          </button>
        </div>
        <div className="card calendar">
          {schedule.problem && <AdminRequestStatus of={schedule} />}
          <MonthGrid
            today={today}
            range={{ first: site.first_daily, last: calendar.last }}
            renderDay={(date) => <DayCell date={date} day={days?.find((day) => day.date === date)} revealed={revealed} />}
            onPick={setOpenDate}
            onMonth={(first) => show(language.code, first)}
          />
          <Legend />
        </div>
        <section className="card stack" aria-label={text().month.title}>
          <h3>{text().month.title}</h3>
          {days ? <MonthChart days={days} /> : schedule.isPending && <AdminRequestStatus of={schedule} />}
        </section>
      </div>
      {pastingInto && <Paste calendar={pastingInto} suggestedDate={firstFree} onClose={closePaste} />}
      {openDate && <DayDialog calendar={calendar} date={openDate} onClose={() => setOpenDate(undefined)} />}
    </>
  );
}
