import type { Direction } from "@fivesix/client";
import { RESULTS } from "@fivesix/react";
import type { CSSProperties } from "react";
import "./smallBoard.css";

interface Props {
  /** Without guesses, the board has colours only. */
  board: { feedback: string[]; guesses: string[] | null; tiles?: string[][] };
  columns: number;
  rows: number;
  direction: Direction;
  /** What a screen reader says in its place. */
  label: string;
}

/** A thumbnail of someone's board, for groups and races. */
export function SmallBoard({ board: { feedback, guesses, tiles }, columns, rows, direction, label }: Props) {
  const cells = Array.from({ length: rows }, (_, row) => {
    const letters = tiles?.[row] ?? [...(guesses?.[row] ?? "")];
    return Array.from({ length: columns }, (_, place) => (
      <i key={`${row} ${place}`} className={RESULTS[feedback[row]?.charAt(place) ?? ""]}>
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
