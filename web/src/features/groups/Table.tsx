import { useState, type CSSProperties } from "react";
import { readTable, type Group } from "../../api/groups";
import { common } from "../../text/common";
import { nameOf } from "../../text/names";
import { figure } from "../../text/numbers";
import { Progress } from "../../ui/Progress";
import { ShareButton } from "../game/ShareButton";
import type { Span } from "./periods";
import { tableText } from "./tableText";
import { text } from "./text";
import { useLiveRead } from "./useLiveRead";
import "./table.css";

const REFRESH_MS = 30_000;
const FIRST_LINES = 10;
const MORE_LINES = 100;

interface Props {
  group: Group;
  span: Span;
  ownId: string;
  onShutOut: () => void;
}

/** Ranks the members, with a bar for each one's points. The player's own line is shown however far down it is. */
export function Table({ group, span, ownId, onShutOut }: Props) {
  const read = useLiveRead((call) => readTable(group.id, span.from, span.to, call), { subject: span.from, everyMs: REFRESH_MS, onShutOut });
  const [most, setMost] = useState(FIRST_LINES);
  const standings = read.value?.standings;
  const words = text().table;
  if (!standings) return <Progress of={read} />;

  const lines = standings.filter(({ player_id }, index) => index < most || player_id === ownId);
  const mostPoints = Math.max(1, standings[0]?.points ?? 0);
  return (
    <>
      <Progress of={read} />
      {standings.some(({ played }) => played > 0) ? (
        <>
          <table className="standings">
            <thead>
              <tr>
                <th>#</th>
                <th>{words.name}</th>
                <th>{common().won}</th>
                <th>{words.pointsTitle}</th>
              </tr>
            </thead>
            <tbody>
              {lines.map((line, index) => (
                <tr key={line.player_id} aria-current={line.player_id === ownId} className={line === standings[index] ? undefined : "after-gap"}>
                  <td>{figure(line.rank)}</td>
                  <td>
                    <bdi>{nameOf(line)}</bdi>
                    {line.points > 0 && <i className="points-bar" style={{ "--part": line.points / mostPoints } as CSSProperties} />}
                  </td>
                  <td>{`${line.won}/${line.played}`}</td>
                  <td>{figure(line.points)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <div className="actions table-actions">
            {standings.length > lines.length && (
              <button className="button" onClick={() => setMost(most + MORE_LINES)}>
                {text().more}
              </button>
            )}
            <ShareButton message={tableText(group.name, span, standings, ownId)} primary />
          </div>
        </>
      ) : (
        <p className="group-empty">{words.empty}</p>
      )}
      <p className="hint">{words.rule}</p>
    </>
  );
}
