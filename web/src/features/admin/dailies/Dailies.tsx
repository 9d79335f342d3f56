import { localDate, type Catalog } from "@fivesix/client";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { fetchSite, operator, type Site } from "../../../api/admin";
import { languageOptions, Select } from "../../../ui/choices";
import { MonthGrid } from "../../../ui/MonthGrid";
import { addDays, addMonths, startOfMonth } from "../../../ui/months";
import { refetchAll, useQuery } from "../../../ui/serverState";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { Paste } from "../paste/Paste";
import { DayCell, Legend } from "./DayCell";
import { DayDialog } from "./DayDialog";
import { MonthChart } from "./MonthChart";
import "./dailies.css";

/** The server takes a word for a date up to this far ahead. */
const MAX_DAYS_AHEAD = 3660;
/** The server takes no word for a date further back than this. */
const ARCHIVE_DAYS = 365;

export function Dailies() {
  const site = useQuery(["site"], fetchSite);
  return site.value ? <Schedule site={site.value} /> : <AdminRequestStatus of={site} />;
}

function Schedule({ site }: { site: Site & Catalog }) {
  const today = localDate();
  const range = { first: site.first_daily, last: addDays(today, MAX_DAYS_AHEAD) };
  const oldest = addDays(today, -ARCHIVE_DAYS);
  const playable = { ...range, first: oldest > range.first ? oldest : range.first };
  const pasteButton = useRef<HTMLButtonElement>(null);
  const [language, setLanguage] = useState(site.default_language);
  const [month, setMonth] = useState(startOfMonth(today));
  const [revealed, setRevealed] = useState(false);
  const [openDate, setOpenDate] = useState<string>();
  const [pasting, setPasting] = useState(false);

  const span = { language, from: month, to: addDays(addMonths(month, 1), -1) };
  const schedule = useQuery(["schedule", span], (call) => operator.listSchedule(span, call));
  const days = schedule.value?.dailies;
  const languages = languageOptions(site.languages);
  const list = site.languages.find(({ code }) => code === language);
  const languageName = list?.name ?? language;

  // Changing the month or the language hides the words again.
  function show(nextLanguage: string, nextMonth: string) {
    setLanguage(nextLanguage);
    setMonth(nextMonth);
    setRevealed(false);
  }

  function closePaste() {
    flushSync(() => setPasting(false));
    pasteButton.current?.focus();
    void refetchAll();
  }

  // Words are most often pasted from the first free day of the month on show.
  const firstFree = days?.find((day) => day.date > today && !day.secret)?.date ?? (today < range.first ? range.first : addDays(today, 1));

  return (
    <>
      <div className="dailies" hidden={pasting}>
        <h2 className="spoken">Dailies in {languageName}</h2>
        <div className="toolbar">
          {languages.length > 1 && <Select label="Language" options={languages} value={language} onChange={(code) => show(code, month)} />}
          <button className="button" onClick={() => setRevealed(!revealed)}>
            {revealed ? "Hide words" : "Show words"}
          </button>
          <button ref={pasteButton} className="button primary" onClick={() => setPasting(true)}>
            Paste words
          </button>
        </div>
        <div className="card calendar">
          {schedule.problem && <AdminRequestStatus of={schedule} />}
          <MonthGrid
            today={today}
            range={range}
            renderDay={(date) => <DayCell date={date} day={days?.find((day) => day.date === date)} revealed={revealed} />}
            onPick={setOpenDate}
            onMonth={(first) => show(language, first)}
          />
          <Legend />
        </div>
        <section className="card stack month-chart" aria-label="How the month went">
          <h3>How the month went</h3>
          {days ? <MonthChart days={days} /> : schedule.isPending && <AdminRequestStatus of={schedule} />}
        </section>
      </div>
      {pasting && list && <Paste language={list} range={playable} suggestedDate={firstFree} onClose={closePaste} />}
      {openDate && <DayDialog language={language} languageName={languageName} date={openDate} onClose={() => setOpenDate(undefined)} />}
    </>
  );
}
