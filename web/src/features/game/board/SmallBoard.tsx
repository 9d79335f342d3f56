import type { Direction } from "@fivesix/client";
import { RESULTS } from "@fivesix/react";
import type { CSSProperties } from "react";
import { bestTurn, type Played } from "./progress";
import "./smallBoard.css";

interface Props {
  board: Played;
  columns: number;
  rows: number;
  direction: Direction;
  /** What a screen reader says in its place. */
  label: string;
}

/** A thumbnail of someone's board, for groups and races. Several boards get a row each, which is their best. */
export function SmallBoard({ board: { feedback, guesses, tiles, boards }, columns, rows: turns, direction, label }: Props) {
  const lines = boards?.map(({ feedback }) => ({ feedback, turn: bestTurn(feedback) })) ?? Array.from({ length: turns }, (_, turn) => ({ feedback, turn }));
  const rows = lines.length;
  const cells = lines.map(({ feedback, turn }, row) => {
    const letters = tiles?.[turn] ?? [...(guesses?.[turn] ?? "")];
    return Array.from({ length: columns }, (_, place) => (
      <i key={`${row} ${place}`} className={RESULTS[feedback[turn]?.charAt(place) ?? ""]}>
        {letters[place]}
      </i>
    ));
  });

  return (
    <div className="small-board" dir={direction} translate="no" role="img" aria-label={label} style={{ "--columns": columns, "--rows": rows } as CSSProperties}>
      {cells.flat()}
    </div>
  );
}
