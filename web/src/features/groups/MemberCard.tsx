import type { CSSProperties } from "react";
import type { MemberBoard } from "../../api/groups";
import type { Direction, LetterResult } from "../../api/types";
import { common, spokenLetter } from "../../text/common";
import { USUAL_ATTEMPTS } from "../game/rules";
import { isFinished, isWon } from "./boards";
import { text } from "./text";

const resultOf = (mark: string): LetterResult => (mark === "C" ? "correct" : mark === "P" ? "present" : "absent");

interface Props {
  board: MemberBoard;
  isOwn: boolean;
  isToday: boolean;
  direction: Direction;
}

export function MemberCard({ board, isOwn, isToday, direction }: Props) {
  const { name, feedback, guesses, hints_used } = board;
  const words = text().day;
  return (
    <li aria-current={isOwn}>
      <p>
        <bdi title={name}>{isOwn ? text().you : name || common().anonymous}</bdi> {isFinished(board) && <b>{`${isWon(board) ? feedback.length : "X"}/${USUAL_ATTEMPTS}`}</b>}
      </p>
      <div className="small-board" dir={direction} translate="no" style={{ "--columns": feedback[0]?.length } as CSSProperties}>
        {feedback.map((marks, index) => (
          <SmallRow key={index} marks={marks} guess={guesses?.[index]} />
        ))}
      </div>
      {!isFinished(board) && <small>{isToday ? words.playing : words.unfinished}</small>}
      {hints_used > 0 && <small>{common().hintsUsed(hints_used)}</small>}
    </li>
  );
}

function SmallRow({ marks, guess = "" }: { marks: string; guess?: string }) {
  const letters = [...guess];
  const tiles = [...marks].map((mark, index) => ({ result: resultOf(mark), letter: letters[index] }));
  const spoken = tiles.map(({ result, letter }) => (letter ? spokenLetter(letter, result) : common().marks[result]));
  return (
    <div role="img" aria-label={spoken.join("; ")}>
      {tiles.map(({ result, letter }, index) => (
        <span key={index} className={result}>
          {letter}
        </span>
      ))}
    </div>
  );
}
