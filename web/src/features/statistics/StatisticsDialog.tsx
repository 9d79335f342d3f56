import type { CallOptions, Catalog, PlayerStatistics, Statistics } from "@fivesix/client";
import { inTimeZone, NO_STATISTICS } from "@fivesix/react";
import { useId, useState } from "react";
import { client } from "../../api/client";
import { ifPlayer } from "../../api/player";
import { attemptsFor } from "../../lib/boards";
import { common } from "../../text/common";
import { formatPercent } from "../../text/formats";
import { BoardCountChoice } from "../../ui/BoardCountChoice";
import { Distribution, StatList } from "../../ui/charts";
import { Dialog } from "../../ui/Dialog";
import { EphemeralNote } from "../../ui/EphemeralNote";
import { OwnTabLink } from "../../ui/OwnTabLink";
import { useUnreadSignOut } from "../../ui/playerQueries";
import { RequestStatus } from "../../ui/RequestStatus";
import { useQuery } from "../../ui/serverState";
import { Countdown } from "../daily/Countdown";
import { text } from "messages:game/statistics";
import "./statistics.css";

const KINDS = ["daily", "practice"] as const;

interface LanguageName {
  code: string;
  name: string;
}

type LanguageStats = LanguageName & PlayerStatistics;

const gamesIn = ({ daily, practice }: PlayerStatistics) => daily.played + practice.played;

/** Fetches the statistics of the languages that the player has finished games in, and of the one in play. */
async function fetchRecords(language: string, board_count: number, call: CallOptions) {
  const read = () => inTimeZone((time_zone) => client.listStatistics({ time_zone, board_count }, call));
  const played = (await ifPlayer(read, call))?.languages ?? [];
  const none = { ...NO_STATISTICS.daily, distribution: Array<number>(attemptsFor(board_count)).fill(0) };
  return played.some((record) => record.language === language) ? played : [...played, { language, daily: none, practice: none }];
}

/** The dialog opens on the language in play, unless the player has finished games only in others, as on a new device. */
function firstShown(records: LanguageStats[], language: string) {
  const own = records.find(({ code }) => code === language);
  return own && gamesIn(own) > 0 ? own : [...records].sort((a, b) => gamesIn(b) - gamesIn(a))[0];
}

interface Props {
  language: string;
  boardCount: number;
  catalog: Catalog | null;
  onClose: () => void;
}

export function StatisticsDialog({ language, boardCount: defaultCount, catalog, onClose }: Props) {
  const languages = catalog?.languages ?? [{ code: language, name: language }];
  const [boardCount, setBoardCount] = useState(defaultCount);
  const query = useQuery(["allStatistics", language, boardCount], (call) => fetchRecords(language, boardCount, call));
  const [picked, setPicked] = useState<string>();
  const isSignedOut = useUnreadSignOut() === "refused";

  const records = languages.flatMap(({ code, name }) => query.value?.filter((record) => record.language === code).map((record) => ({ ...record, code, name })) ?? []);
  const shown = records.find(({ code }) => code === picked) ?? firstShown(records, language);

  return (
    <Dialog title={common().titles.statistics} onClose={onClose}>
      <EphemeralNote />
      <OwnTabLink />
      {isSignedOut && <p className="hint">{text().signedOut}</p>}
      <div className="labels-beside">
        <BoardCountChoice value={boardCount} onChange={setBoardCount} />
      </div>
      <RequestStatus of={query} />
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
              // A chart is shown in every language or in none, so that the dialog keeps its size.
              <StatsSection key={kind} kind={kind} statistics={shown[kind]} boardCount={boardCount} withChart={records.some((record) => record[kind].won > 0)} />
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}

function LanguagePicker({ records, picked, onPick }: { records: LanguageStats[]; picked: string; onPick: (code: string) => void }) {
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

function StatsSection({ kind, statistics, boardCount, withChart }: { kind: keyof PlayerStatistics; statistics: Statistics; boardCount: number; withChart: boolean }) {
  const { played, won, current_streak, max_streak, distribution } = statistics;
  return (
    <section className="record" aria-label={common().kinds[kind]}>
      <div className="record-title">
        <h3>{common().kinds[kind]}</h3>
        {kind === "daily" ? <Countdown /> : <span className="caption">{text().withChallenges}</span>}
      </div>
      <StatList
        stats={[
          [common().played, played],
          [common().won, formatPercent(won, played)],
          [text().streak, current_streak],
          [text().bestStreak, max_streak],
        ]}
      />
      {withChart && <Distribution wins={distribution} boardCount={boardCount} />}
    </section>
  );
}
