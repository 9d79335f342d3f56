import type { Direction, Group, MemberBoard } from "@fivesix/client";
import { useState } from "react";
import { displayName, numberNamesakes } from "../../text/names";
import { RequestStatus } from "../../ui/RequestStatus";
import { boardsInOrder, isFinished } from "./boards";
import { MemberCard } from "./MemberCard";
import { useGroupDay, useOnAccessLost } from "./queries";
import { text } from "messages:game/groups";
import "./dayBoards.css";

const FIRST_BOARDS = 12;
const MORE_BOARDS = 48;
const MAX_NAMES = 12;

interface Props {
  group: Group;
  date: string;
  isToday: boolean;
  ownId: string;
  direction: Direction;
  /** Unset if the server no longer supports the group's language. */
  onPlay?: () => void;
  onAccessLost: () => void;
}

/** Each member's board for one day. The server sends their words only to a player who has finished it. */
export function DayBoards({ group, date, isToday, ownId, direction, onPlay, onAccessLost }: Props) {
  const query = useGroupDay(group.id, date);
  useOnAccessLost(query, onAccessLost);
  const [limit, setLimit] = useState(FIRST_BOARDS);
  const members = query.value && numberNamesakes(query.value.members, group.members);
  const t = text().day;
  if (!members) return <RequestStatus of={query} />;
  if (members.length === 0) return <p className="group-empty">{t.noMembers}</p>;

  const boards = boardsInOrder(members, ownId);
  const hidesWords = members.every(({ guesses }) => guesses === null);
  return (
    <>
      <RequestStatus of={query} />
      {hidesWords && isToday && onPlay && (
        <button className="button primary" onClick={onPlay}>
          {t.play}
        </button>
      )}
      {boards.length === 0 ? (
        <p className="group-empty">{isToday ? t.nobodyYet : t.nobody}</p>
      ) : (
        <>
          <p className="hint day-summary">
            {t.finished({ count: members.filter(isFinished).length, members: members.length })}. {hidesWords && t.coloursOnly}
          </p>
          <ul className="member-cards">
            {boards.slice(0, limit).map((board) => (
              <MemberCard key={board.player_id} board={board} isOwn={board.player_id === ownId} isToday={isToday} direction={direction} />
            ))}
          </ul>
          {boards.length > limit && (
            <button className="button" onClick={() => setLimit(limit + MORE_BOARDS)}>
              {text().more}
            </button>
          )}
          <Absent members={members} ownId={ownId} label={isToday ? t.yetToPlay : t.didNotPlay} />
        </>
      )}
    </>
  );
}

function Absent({ members, ownId, label }: { members: MemberBoard[]; ownId: string; label: string }) {
  const absent = members.filter(({ status }) => status === null);
  const named = [...absent].sort((a, b) => Number(b.player_id === ownId) - Number(a.player_id === ownId)).slice(0, MAX_NAMES);
  if (absent.length === 0) return null;
  return (
    <section className="yet-to-play">
      <h3 className="caption">{label}</h3>
      <ul>
        {named.map((member) => (
          <li key={member.player_id}>
            <bdi>{member.player_id === ownId ? text().you : displayName(member)}</bdi>
          </li>
        ))}
        {absent.length > named.length && <li>{text().table.others(absent.length - named.length)}</li>}
      </ul>
    </section>
  );
}
