import type { Direction, MemberBoard } from "@fivesix/client";
import { RESULTS } from "@fivesix/react";
import { common, spokenLetter } from "../../text/common";
import { displayName } from "../../text/names";
import { SmallBoard } from "../game/board/SmallBoard";
import { DEFAULT_ATTEMPTS } from "../game/rules";
import { isFinished, isWon } from "./boards";
import { text } from "messages:game/groups";

interface Props {
  board: MemberBoard;
  isOwn: boolean;
  isToday: boolean;
  direction: Direction;
}

export function MemberCard({ board, isOwn, isToday, direction }: Props) {
  const { name, feedback, hints_used } = board;
  const t = text().day;
  return (
    <li aria-current={isOwn}>
      <p>
        <bdi title={name}>{isOwn ? text().you : displayName(board)}</bdi> {isFinished(board) && <b>{`${isWon(board) ? feedback.length : "X"}/${DEFAULT_ATTEMPTS}`}</b>}
      </p>
      {feedback[0] && <SmallBoard board={board} columns={feedback[0].length} rows={feedback.length} direction={direction} label={describeRows(board)} />}
      {!isFinished(board) && <small>{isToday ? t.playing : t.unfinished}</small>}
      {board.late && <small>{text().ending.late}</small>}
      {hints_used > 0 && <small>{common().hintsUsed(hints_used)}</small>}
    </li>
  );
}

function describeRows({ feedback, guesses }: MemberBoard): string {
  const rows = feedback.map((marks, row) => {
    const letters = [...(guesses?.[row] ?? "")];
    const results = [...marks].flatMap((mark) => RESULTS[mark] ?? []);
    return results.map((result, place) => (letters[place] ? spokenLetter(letters[place], result) : common().marks[result])).join("; ");
  });
  return rows.join(". ");
}
