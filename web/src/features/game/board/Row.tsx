import { useState } from "react";
import { text } from "../text";
import type { Cell } from "./cells";
import { Tile } from "./Tile";

interface Props {
  number: number;
  cells: Cell[];
  current: boolean;
  /** Whether its word has been entered, and not yet answered. */
  entered: boolean;
  winning: boolean;
  /** The number of the refusal that this row is showing, or 0. */
  refusal: number;
}

export function Row({ number, cells, current, entered, winning, refusal }: Props) {
  const scored = cells.some((cell) => cell.result);
  // Rows that were scored before the page loaded do not flip again.
  const [scoredAtFirst] = useState(scored);
  const classes = [
    "row",
    current && "current",
    entered && "entered",
    winning && "winning",
    scored && !scoredAtFirst && "revealing",
    // An animation restarts only when its name changes, so refusals alternate between two names.
    refusal > 0 && (refusal % 2 ? "shake-left" : "shake-right"),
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
