import { useState } from "react";
import { text } from "../text";
import type { Cell } from "./cells";
import { Tile } from "./Tile";

interface Props {
  number: number;
  cells: Cell[];
  current: boolean;
  /** Whether its word has been submitted and not yet scored. */
  entered: boolean;
  winning: boolean;
  /** The running count of errors if this row should shake, or else 0. */
  shakeCount: number;
}

export function Row({ number, cells, current, entered, winning, shakeCount }: Props) {
  const scored = cells.some((cell) => cell.result);
  // Rows that were scored before the page loaded do not flip again.
  const [scoredAtFirst] = useState(scored);
  const classes = [
    "row",
    current && "current",
    entered && "entered",
    winning && "winning",
    scored && !scoredAtFirst && "revealing",
    // An animation restarts only when its name changes, so errors alternate between two names.
    shakeCount > 0 && (shakeCount % 2 ? "shake-left" : "shake-right"),
  ];
  const label = entered ? text().board.enteredRow(number) : text().board.row(number);

  return (
    <div data-row="" className={classes.filter(Boolean).join(" ")} role="group" aria-label={label}>
      {cells.map((cell, place) => (
        <Tile key={place} place={place} {...cell} />
      ))}
    </div>
  );
}
