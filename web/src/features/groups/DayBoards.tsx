import { useState } from "react";
import { readGroupDay, type MemberBoard } from "../../api/groups";
import type { Direction } from "../../api/types";
import { nameOf } from "../../text/names";
import { Progress } from "../../ui/Progress";
import { boardsInOrder, isFinished } from "./boards";
import { MemberCard } from "./MemberCard";
import { text } from "./text";
import { useLiveRead } from "./useLiveRead";
import "./dayBoards.css";

const REFRESH_MS = 10_000;
const FIRST_BOARDS = 12;
const MORE_BOARDS = 48;
const MOST_NAMES = 12;

interface Props {
  groupId: string;
  date: string;
  isToday: boolean;
  ownId: string;
  direction: Direction;
  /** This is unset if the group's language is not on offer. */
  onPlay?: () => void;
  onShutOut: () => void;
}

/** Each member's board for one day. The server sends their words only to a player who has finished it. */
export function DayBoards({ groupId, date, isToday, ownId, direction, onPlay, onShutOut }: Props) {
  const read = useLiveRead((call) => readGroupDay(groupId, date, call), { subject: date, everyMs: REFRESH_MS, onShutOut });
  const [most, setMost] = useState(FIRST_BOARDS);
  const members = read.value?.members;
  const words = text().day;
  if (!members) return <Progress of={read} />;
  if (members.length === 0) return <p className="group-empty">{words.noMembers}</p>;

  const boards = boardsInOrder(members, ownId);
  const hidesWords = members.every(({ guesses }) => guesses === null);
  return (
    <>
      <Progress of={read} />
      {hidesWords && isToday && onPlay && (
        <button className="button primary" onClick={onPlay}>
          {words.play}
        </button>
      )}
      {boards.length === 0 ? (
        <p className="group-empty">{isToday ? words.nobodyYet : words.nobody}</p>
      ) : (
        <>
          <p className="hint day-summary">
            {words.finished(members.filter(isFinished).length, members.length)}. {hidesWords && words.coloursOnly}
          </p>
          <ul className="member-cards">
            {boards.slice(0, most).map((board) => (
              <MemberCard key={board.player_id} board={board} isOwn={board.player_id === ownId} isToday={isToday} direction={direction} />
            ))}
          </ul>
          {boards.length > most && (
            <button className="button" onClick={() => setMost(most + MORE_BOARDS)}>
              {text().more}
            </button>
          )}
          <Absent members={members} ownId={ownId} label={isToday ? words.yetToPlay : words.didNotPlay} />
        </>
      )}
    </>
  );
}

function Absent({ members, ownId, label }: { members: MemberBoard[]; ownId: string; label: string }) {
  const absent = members.filter(({ status }) => status === null);
  const named = absent.toSorted((a, b) => Number(b.player_id === ownId) - Number(a.player_id === ownId)).slice(0, MOST_NAMES);
  if (absent.length === 0) return null;
  return (
    <section className="yet-to-play">
      <h3 className="caption">{label}</h3>
      <ul>
        {named.map((member) => (
          <li key={member.player_id}>
            <bdi>{member.player_id === ownId ? text().you : nameOf(member)}</bdi>
          </li>
        ))}
        {absent.length > named.length && <li>{text().table.others(absent.length - named.length)}</li>}
      </ul>
    </section>
  );
}
