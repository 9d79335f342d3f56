import { useId, useState } from "react";
import { readStatistics } from "../../api/history";
import type { Call, Reply } from "../../api/retry";
import type { Offer, PlayerStatistics, Statistics } from "../../api/types";
import { common } from "../../text/common";
import { percent } from "../../text/formats";
import { Distribution, Figures } from "../../ui/charts";
import { Dialog } from "../../ui/Dialog";
import { EphemeralNote } from "../../ui/EphemeralNote";
import { Progress } from "../../ui/Progress";
import { useRead } from "../../ui/useServer";
import { Countdown } from "../daily/Countdown";
import { text } from "./text";
import "./statistics.css";

const KINDS = ["daily", "practice"] as const;

interface List {
  code: string;
  name: string;
}

type ListRecord = List & PlayerStatistics;

const gamesIn = ({ daily, practice }: PlayerStatistics) => daily.played + practice.played;

/** Reads the statistics of every list, since nothing else says in which of them the player has played. */
async function readRecords(lists: List[], call: Call): Promise<Reply<ListRecord[]>> {
  const replies = await Promise.all(lists.map(async (list) => ({ list, reply: await readStatistics(list.code, call) })));
  const records: ListRecord[] = [];
  for (const { list, reply } of replies) {
    if (reply.problem) return reply;
    records.push({ code: list.code, name: list.name, ...reply.value });
  }
  return { value: records };
}

/** The dialog opens on the language in play, unless the player has finished games only in others, as on a new device. */
function firstShown(records: ListRecord[], language: string) {
  const own = records.find(({ code }) => code === language);
  return own && gamesIn(own) > 0 ? own : records.toSorted((a, b) => gamesIn(b) - gamesIn(a))[0];
}

interface Props {
  language: string;
  offer: Offer | null;
  onClose: () => void;
}

export function StatisticsDialog({ language, offer, onClose }: Props) {
  const lists = offer?.languages ?? [{ code: language, name: language }];
  const read = useRead((call) => readRecords(lists, call), lists.map(({ code }) => code).join());
  const [picked, setPicked] = useState<string>();

  const records = read.value?.filter((record) => record.code === language || gamesIn(record) > 0) ?? [];
  const shown = records.find(({ code }) => code === picked) ?? firstShown(records, language);

  return (
    <Dialog title={common().titles.statistics} onClose={onClose}>
      <EphemeralNote />
      <Progress of={read} />
      {shown && (
        <>
          {records.length > 1 ? (
            <LanguagePicker records={records} picked={shown.code} onPick={setPicked} />
          ) : (
            <p className="record-language hint">
              {text().languageIs} <bdi>{shown.name}</bdi>
            </p>
          )}
          <div className="records">
            {KINDS.map((kind) => (
              // A chart is drawn in every language or in none, so that the dialog keeps its size.
              <Record key={kind} kind={kind} statistics={shown[kind]} withChart={records.some((record) => record[kind].won > 0)} />
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}

function LanguagePicker({ records, picked, onPick }: { records: ListRecord[]; picked: string; onPick: (code: string) => void }) {
  const group = useId();
  return (
    <div className="record-languages" role="radiogroup" aria-label={text().language}>
      {records.map((record) => (
        <label key={record.code}>
          <input type="radio" name={group} checked={record.code === picked} onChange={() => onPick(record.code)} />
          <bdi>{record.name}</bdi>{" "}
          <small>{record.daily.current_streak > 0 ? text().streakOf(record.daily.current_streak) : text().games(gamesIn(record))}</small>
        </label>
      ))}
    </div>
  );
}

function Record({ kind, statistics, withChart }: { kind: keyof PlayerStatistics; statistics: Statistics; withChart: boolean }) {
  const { played, won, current_streak, max_streak, distribution } = statistics;
  return (
    <section className="record" aria-label={common().kinds[kind]}>
      <div className="record-title">
        <h3>{common().kinds[kind]}</h3>
        {kind === "daily" ? <Countdown /> : <span className="caption">{text().withChallenges}</span>}
      </div>
      <Figures
        figures={[
          [common().played, played],
          [common().won, percent(won, played)],
          [text().streak, current_streak],
          [text().bestStreak, max_streak],
        ]}
      />
      {withChart && <Distribution wins={distribution} />}
    </section>
  );
}
