import type { Direction, MemberBoard } from "@fivesix/client";
import { RESULTS } from "@fivesix/react";
import { attemptsFor } from "../../lib/boards";
import { common, spokenLetter } from "../../text/common";
import { displayName } from "../../text/names";
import { countSolved } from "../game/board/progress";
import { SmallBoard } from "../game/board/SmallBoard";
import { isFinished, isWon } from "./boards";
import { text } from "messages:game/groups";

interface Props {
  board: MemberBoard;
  isOwn: boolean;
  isToday: boolean;
  direction: Direction;
}

export function MemberCard({ board, isOwn, isToday, direction }: Props) {
  const { name, feedback, boards, hints_used } = board;
  const t = text().day;
  return (
    <li aria-current={isOwn}>
      <p>
        <bdi title={name}>{isOwn ? text().you : displayName(board)}</bdi> {isFinished(board) && <b>{`${isWon(board) ? feedback.length : "X"}/${attemptsFor(boards?.length ?? 1)}`}</b>}
      </p>
      {feedback[0] && <SmallBoard board={board} columns={feedback[0].length} rows={feedback.length} direction={direction} label={describeRows(board)} />}
      {!isFinished(board) && <small>{isToday ? t.playing : t.unfinished}</small>}
      {board.late && <small>{text().ending.late}</small>}
      {hints_used > 0 && <small>{common().hintsUsed(hints_used)}</small>}
    </li>
  );
}

function describeRows(board: MemberBoard): string {
  const { feedback, guesses, tiles, boards } = board;
  if (boards) return [common().wordsFound({ solved: countSolved(board), count: boards.length }), ...(guesses ?? [])].join(", ");
  const rows = feedback.map((marks, row) => {
    const letters = tiles?.[row] ?? [...(guesses?.[row] ?? "")];
    const results = [...marks].flatMap((mark) => RESULTS[mark] ?? []);
    return results.map((result, place) => (letters[place] ? spokenLetter(letters[place], result) : common().marks[result])).join("; ");
  });
  return rows.join(". ");
}
