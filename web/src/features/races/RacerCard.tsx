import type { Direction, Racer } from "@fivesix/client";
import type { RaceView } from "@fivesix/react";
import { displayName } from "../../text/names";
import { SmallBoard } from "../game/board/SmallBoard";
import { describeBoard, timeOf } from "./standings";
import "./racerCard.css";

interface Props {
  racer: Racer;
  view: RaceView;
  direction: Direction;
  /** How many rows to draw, if not one for each attempt. */
  rows?: number;
}

/** A thumbnail of a racer's board, with their name. It has letters only once the race is over. */
export function RacerCard({ racer, view: { race, me }, direction, rows = race.max_attempts }: Props) {
  return (
    <li className={racer === me ? "racer own" : "racer"} data-status={racer.status}>
      <bdi title={displayName(racer)}>{displayName(racer)}</bdi>
      <SmallBoard board={racer} columns={race.word_length} rows={rows} direction={direction} label={describeBoard(racer)} />
      <p className="finish">
        {racer.rank && <b aria-hidden="true">{racer.rank}</b>} <small>{timeOf(racer)}</small>
      </p>
    </li>
  );
}
