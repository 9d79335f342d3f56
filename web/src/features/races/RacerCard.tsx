import type { CSSProperties } from "react";
import type { Direction, Racer } from "../../api/types";
import { RESULTS } from "../game/board/cells";
import { describeBoard, nameOf, timeOf } from "./standings";
import type { RaceView } from "./useRace";
import "./racerCard.css";

/** A racer's board in small, with their name. It has letters only once the race is over. */
export function RacerCard({ racer, view: { race, me }, direction }: { racer: Racer; view: RaceView; direction: Direction }) {
  const { word_length, max_attempts } = race;
  const cells = Array.from({ length: max_attempts }, (_, row) => {
    const letters = [...(racer.guesses?.[row] ?? "")];
    return Array.from({ length: word_length }, (_, place) => (
      <i key={`${row} ${place}`} className={RESULTS[racer.feedback[row]?.charAt(place) ?? ""]}>
        {letters[place]}
      </i>
    ));
  });

  return (
    <li className={racer === me ? "racer own" : "racer"} data-status={racer.status} style={{ "--columns": word_length, "--rows": max_attempts } as CSSProperties}>
      <bdi title={nameOf(racer)}>{nameOf(racer)}</bdi>
      <div className="small-board" dir={direction} role="img" aria-label={describeBoard(racer)}>
        {cells.flat()}
        {racer.rank && <b className="rank">{racer.rank}</b>}
      </div>
      <small>{timeOf(racer)}</small>
    </li>
  );
}
