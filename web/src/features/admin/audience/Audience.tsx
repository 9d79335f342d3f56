import { localDate, type Schemas } from "@fivesix/client";
import { useState } from "react";
import { operator, type Site } from "../../../api/admin";
import { startOf } from "../../../lib/dates";
import { textLanguage } from "../../../text";
import { formatPercent } from "../../../text/formats";
import { formatNumber } from "../../../text/numbers";
import { StatList } from "../../../ui/charts";
import { Choice } from "../../../ui/choices";
import { addDays } from "../../../ui/months";
import { useMutation, useQuery } from "../../../ui/serverState";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { LanguageSelect, useLanguage } from "../LanguageSelect";
import { DayTable, Mark, Plot } from "../Plot";
import { text } from "messages:editor/audience";
import "./audience.css";

type Day = Schemas["AudienceDay"];

const SPANS = ["month", "quarter", "year"] as const;
const DAYS_IN = { month: 30, quarter: 90, year: 365 };
const AXIS_LABELS = 4;

export function Audience({ site }: { site: Site }) {
  const [language, setLanguage] = useLanguage(site);
  const [span, setSpan] = useState<(typeof SPANS)[number]>("month");
  const to = localDate();
  const params = { language: language.code, from: addDays(to, 1 - DAYS_IN[span]), to };
  const query = useQuery(["audience", params], (call) => operator.getAudience(params, call));
  const download = useMutation();
  const days = query.value?.days;

  return (
    <div className="narrow stack">
      <div className="toolbar">
        <LanguageSelect site={site} value={language} onChange={setLanguage} />
      </div>
      <section className="card stack audience">
        <div>
          <h2>{text().title}</h2>
          <p className="hint">{text().about}</p>
        </div>
        <Choice legend={text().span} options={SPANS} labels={text().spans} value={span} onChange={setSpan} />
        <AdminRequestStatus of={query} />
        {days && <Chart days={days} />}
        {days && (
          <button className="button" onClick={() => download.mutate((call) => operator.downloadAudience(params, call))}>
            {text().download}
          </button>
        )}
        <AdminRequestStatus of={download} />
      </section>
    </div>
  );
}

function Chart({ days }: { days: Day[] }) {
  const says = text();
  // The days before anyone played would pull a young site's average down.
  const first = days.findIndex((day) => day.players > 0);
  if (first < 0) return <p>{says.nobody}</p>;

  const total = (field: "players" | "new" | "returning") => days.reduce((sum, day) => sum + day[field], 0);
  const most = Math.max(...days.map((day) => day.players));
  const gap = Math.ceil(days.length / AXIS_LABELS);
  const label = ({ date }: Day, index: number) => (index % gap === 0 ? startOf(date).toLocaleDateString(textLanguage, { day: "numeric", month: "short" }) : undefined);
  return (
    <>
      <StatList
        stats={[
          [says.perDay, Math.round(total("players") / (days.length - first))],
          [says.newInAll, total("new")],
          [says.returningShare, formatPercent(total("returning"), total("players"))],
        ]}
      />
      <Plot title={says.plot} top={formatNumber(most)} days={days} label={label}>
        {(day) => (
          <>
            {day.new > 0 && <Mark shape="hatched" part={day.players / most} />}
            {day.returning > 0 && <Mark shape="column" part={day.returning / most} />}
          </>
        )}
      </Plot>
      <p className="audience-key hint" aria-hidden="true">
        <i className="hatched" /> {says.new} <i className="column" /> {says.returning}
      </p>
      <DayTable headings={[says.day, says.players, says.new, says.returning]} days={days.slice(first).reverse()} cells={(day) => [day.players, day.new, day.returning].map(formatNumber)} />
    </>
  );
}
