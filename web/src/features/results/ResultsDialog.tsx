import type { ReactNode } from "react";
import { readResults } from "../../api/puzzles";
import type { Results } from "../../api/types";
import { clock } from "../../lib/dates";
import { common } from "../../text/common";
import { percent, shareBeaten } from "../../text/formats";
import { nameOf } from "../../text/names";
import { Distribution, Figures } from "../../ui/charts";
import { Dialog } from "../../ui/Dialog";
import { Progress } from "../../ui/Progress";
import { useRead } from "../../ui/useServer";
import { text } from "./text";
import "./results.css";

interface Props {
  puzzleId: string;
  /** A daily shows no ranking: its players are strangers, and any of them can win at once after learning the word as another. */
  isDaily?: boolean;
  onClose: () => void;
  /** Goes above the ranking if the player is in it. It may change their name, and then calls `reread`. */
  children?: (reread: () => void) => ReactNode;
}

export function ResultsDialog({ puzzleId, isDaily, onClose, children }: Props) {
  const read = useRead((call) => readResults(puzzleId, call), puzzleId);
  const { value, reread } = read;
  const words = text();
  const beaten = value && shareBeaten(value.me?.rank, value.played);
  return (
    <Dialog title={common().titles.results} onClose={onClose}>
      {value && (
        <>
          <Figures
            figures={[
              [common().played, value.played],
              [common().won, percent(value.won, value.played)],
              isDaily ? [words.beaten, beaten ?? "–"] : [words.yourRank, value.me?.rank ?? "–"],
            ]}
          />
          <Distribution wins={value.distribution} mine={value.me?.rank ? value.me.attempts : undefined} />
          {isDaily && beaten && (
            <p className="hint">
              {words.compared}
              {!!value.me?.hints_used && <> {words.yours(value.me.attempts, common().hintsUsed(value.me.hints_used))}</>}
            </p>
          )}
          {!isDaily && value.me?.rank && children?.(reread)}
          {!isDaily && <Ranking results={value} />}
        </>
      )}
      <Progress of={read} />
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
              <bdi>{nameOf({ name })}</bdi>
            </td>
            <td>
              {difficulty !== "normal" && <span className="badge">{common().difficulties[difficulty]}</span>} {attempts}
              {hints_used > 0 && <small>+ {common().hintsUsed(hints_used)}</small>}
            </td>
            <td>{clock(duration_ms)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
