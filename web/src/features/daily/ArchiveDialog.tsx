import { findLanguage, localDate, type Catalog } from "@fivesix/client";
import { useState } from "react";
import { client } from "../../api/client";
import { common } from "../../text/common";
import { languageOptions, Select } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { MonthGrid } from "../../ui/MonthGrid";
import { addDays } from "../../ui/months";
import { RequestStatus } from "../../ui/RequestStatus";
import { useQuery } from "../../ui/serverState";
import { Day, DayLegend } from "./Day";
import { text } from "messages:game/daily";
import "./archive.css";

/** The longest span that one request may ask for. It covers the whole archive, so changing month needs no refetch. */
const MAX_SPAN_DAYS = 400;

interface Props {
  language: string;
  catalog: Catalog | null;
  onOpenDate: (date: string, language: string) => void;
  onClose: () => void;
}

export function ArchiveDialog({ language: defaultLanguage, catalog, onOpenDate, onClose }: Props) {
  const [today] = useState(localDate);
  const [picked, setPicked] = useState<string>();
  const language = picked ?? defaultLanguage;
  const query = useQuery(["dailies", language, today], (call) => client.listDailies({ language, from: addDays(today, 1 - MAX_SPAN_DAYS), to: today }, call));

  const dailies = query.value?.dailies ?? [];
  const first = dailies[0]?.date;
  const last = dailies.slice(-1)[0]?.date;
  const languages = catalog?.languages.filter(({ code, daily_lengths }) => daily_lengths.length > 0 || code === defaultLanguage) ?? [];

  return (
    <Dialog title={common().titles.archive} onClose={onClose}>
      <div className="archive">
        <div className="archive-language">
          {languages.length > 1 ? (
            <Select label={text().language} options={languageOptions(languages)} value={language} onChange={setPicked} />
          ) : (
            <bdi className="label">{findLanguage(language, catalog)?.name}</bdi>
          )}
        </div>
        <MonthGrid
          today={today}
          range={first && last ? { first, last } : undefined}
          renderDay={(date) => <Day date={date} daily={dailies.find((daily) => daily.date === date)} />}
          onPick={(date) => onOpenDate(date, language)}
        />
        <div className="archive-notes">
          <RequestStatus of={query} />
          {query.value && (dailies.length > 0 ? <DayLegend /> : <p className="hint">{text().none}</p>)}
        </div>
      </div>
    </Dialog>
  );
}
