import type { Group } from "@fivesix/client";
import { useState, type CSSProperties } from "react";
import { common } from "../../text/common";
import { displayName, numberNamesakes } from "../../text/names";
import { formatNumber } from "../../text/numbers";
import { RequestStatus } from "../../ui/RequestStatus";
import { ShareButton } from "../game/ShareButton";
import { leaderboardText } from "./leaderboardText";
import type { Span } from "./periods";
import { useLeaderboard, useOnAccessLost } from "./queries";
import { text } from "messages:game/groups";
import "./leaderboard.css";

const FIRST_LINES = 10;
const MORE_LINES = 100;

interface Props {
  group: Group;
  span: Span;
  ownId: string;
  onAccessLost: () => void;
}

/** Ranks the members, with a bar for each one's points. The player's own line is shown however far down it is. */
export function Leaderboard({ group, span, ownId, onAccessLost }: Props) {
  const query = useLeaderboard(group.id, span.from, span.to);
  useOnAccessLost(query, onAccessLost);
  const [limit, setLimit] = useState(FIRST_LINES);
  const standings = query.value && numberNamesakes(query.value.standings, group.members);
  const t = text().table;
  if (!standings) return <RequestStatus of={query} />;

  const lines = standings.filter(({ player_id }, index) => index < limit || player_id === ownId);
  const mostPoints = Math.max(1, standings[0]?.points ?? 0);
  return (
    <>
      <RequestStatus of={query} />
      {standings.some(({ played }) => played > 0) ? (
        <>
          <table className="standings">
            <thead>
              <tr>
                <th>#</th>
                <th>{t.name}</th>
                <th>{common().won}</th>
                <th>{t.pointsTitle}</th>
              </tr>
            </thead>
            <tbody>
              {lines.map((line, index) => (
                <tr key={line.player_id} aria-current={line.player_id === ownId} className={line === standings[index] ? undefined : "after-gap"}>
                  <td>{formatNumber(line.rank)}</td>
                  <td>
                    <bdi>{displayName(line)}</bdi>
                    {line.points > 0 && <i className="points-bar" style={{ "--part": line.points / mostPoints } as CSSProperties} />}
                  </td>
                  <td>{`${line.won}/${line.played}`}</td>
                  <td>{formatNumber(line.points)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <div className="actions table-actions">
            {standings.length > lines.length && (
              <button className="button" onClick={() => setLimit(limit + MORE_LINES)}>
                {text().more}
              </button>
            )}
            <ShareButton message={leaderboardText(group.name, span, standings, ownId)} primary />
          </div>
        </>
      ) : (
        <p className="group-empty">{t.empty}</p>
      )}
      <p className="hint">{t.rule}</p>
    </>
  );
}
