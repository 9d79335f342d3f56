import { useState } from "react";
import { readDailies } from "../../api/puzzles";
import type { Offer } from "../../api/types";
import { localDate } from "../../lib/dates";
import { common } from "../../text/common";
import { Select } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { MonthGrid } from "../../ui/MonthGrid";
import { addDays } from "../../ui/months";
import { Progress } from "../../ui/Progress";
import { useRead } from "../../ui/useServer";
import { languageNamed } from "../game/rules";
import { Day, DayLegend } from "./Day";
import { text } from "./text";
import "./archive.css";

/** One request may span this many days, which is more than the archive has. Stepping through the months needs no other. */
const LONGEST_SPAN = 400;

interface Props {
  language: string;
  offer: Offer | null;
  onOpenDate: (date: string, language: string) => void;
  onClose: () => void;
}

export function ArchiveDialog({ language: usual, offer, onOpenDate, onClose }: Props) {
  const [today] = useState(localDate);
  const [picked, setPicked] = useState<string>();
  const language = picked ?? usual;
  const read = useRead((call) => readDailies(language, addDays(today, 1 - LONGEST_SPAN), today, call), language);

  const dailies = (!read.outdated && read.value?.dailies) || [];
  const first = dailies[0]?.date;
  const last = dailies.at(-1)?.date;
  const lists = offer?.languages.filter(({ code, daily_lengths }) => daily_lengths.length > 0 || code === usual) ?? [];

  return (
    <Dialog title={common().titles.archive} onClose={onClose}>
      <div className="archive">
        <div className="archive-language">
          {lists.length > 1 ? (
            <Select label={text().language} options={lists.map(({ code, name }) => ({ value: code, label: name }))} value={language} onChange={setPicked} />
          ) : (
            <bdi className="label">{languageNamed(language, offer)?.name}</bdi>
          )}
        </div>
        <MonthGrid
          today={today}
          range={first && last ? { first, last } : undefined}
          renderDay={(date) => <Day date={date} daily={dailies.find((daily) => daily.date === date)} />}
          onPick={(date) => onOpenDate(date, language)}
        />
        <div className="archive-notes">
          <Progress of={read} />
          {!read.outdated && (dailies.length > 0 ? <DayLegend /> : <p className="hint">{text().none}</p>)}
        </div>
      </div>
    </Dialog>
  );
}
