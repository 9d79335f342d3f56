import type { Results } from "@fivesix/client";
import type { ReactNode } from "react";
import { formatDuration } from "../../lib/dates";
import { common } from "../../text/common";
import { formatPercent, percentBeaten } from "../../text/formats";
import { displayName } from "../../text/names";
import { Distribution, StatList } from "../../ui/charts";
import { Dialog } from "../../ui/Dialog";
import { useResults } from "../../ui/playerQueries";
import { RequestStatus } from "../../ui/RequestStatus";
import { text } from "messages:game/results";
import "./results.css";

interface Props {
  puzzleId: string;
  boardCount: number;
  /** A daily shows no ranking, because anyone can learn the word as one player and come first as another. */
  isDaily?: boolean;
  onClose: () => void;
  /** Rendered above the ranking if the player is named in the results. */
  children?: ReactNode;
}

export function ResultsDialog({ puzzleId, boardCount, isDaily, onClose, children }: Props) {
  const query = useResults(puzzleId);
  const isDeleted = query.problem?.code === "puzzle_not_found";
  const value = isDeleted ? undefined : query.value;
  const t = text();
  const beaten = value && percentBeaten(value.me?.rank, value.played);
  return (
    <Dialog title={common().titles.results} onClose={onClose}>
      {value && (
        <>
          <StatList
            stats={[
              [common().played, value.played],
              [common().won, formatPercent(value.won, value.played)],
              isDaily ? [t.beaten, beaten ?? "–"] : [t.yourRank, value.me?.rank ?? "–"],
            ]}
          />
          <Distribution wins={value.distribution} boardCount={boardCount} mine={value.me?.rank ? value.me.attempts : undefined} />
          {isDaily && beaten && (
            <p className="hint">
              {t.compared}
              {!!value.me?.hints_used && <> {t.yours({ attempts: value.me.attempts, hints: common().hintsUsed(value.me.hints_used) })}</>}
            </p>
          )}
          {!isDaily && (value.me?.rank || value.me?.status === "game_over") && children}
          {!isDaily && <Ranking results={value} />}
          <Losers results={value} />
        </>
      )}
      {isDeleted ? <p role="alert">{t.deleted}</p> : <RequestStatus of={query} />}
    </Dialog>
  );
}

function Ranking({ results: { ranking, me } }: { results: Results }) {
  if (ranking.length === 0) return <p className="hint">{text().none}</p>;
  return (
    <table className="ranking">
      <caption className="hint">{text().order}</caption>
      <thead>
        <tr>
          <th>#</th>
          <th>{text().name}</th>
          <th>{text().attempts}</th>
          <th>{text().time}</th>
        </tr>
      </thead>
      <tbody>
        {ranking.map(({ rank, name, attempts, duration_ms, difficulty, hints_used }, index) => (
          <tr key={index} aria-current={rank === me?.rank}>
            <td>{rank}</td>
            <td>
              <bdi>{displayName({ name })}</bdi>
            </td>
            <td>
              {difficulty !== "normal" && <span className="badge">{common().difficulties[difficulty]}</span>} {attempts}
              {hints_used > 0 && <small>+ {common().hintsUsed(hints_used)}</small>}
            </td>
            <td>{formatDuration(duration_ms)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Losers({ results: { lost, played, won } }: { results: Results }) {
  if (!lost?.length) return null;
  const unnamed = played - won - lost.length;
  return (
    <section className="losers">
      <h3>{text().lost}</h3>
      <ul>
        {lost.map((loser, index) => (
          <li key={index}>
            <bdi>{displayName(loser)}</bdi>
          </li>
        ))}
        {unnamed > 0 && <li>{text().more(unnamed)}</li>}
      </ul>
    </section>
  );
}
