import { useState } from "react";
import { text } from "../text";
import type { Cell } from "./cells";
import { Tile } from "./Tile";

interface Props {
  number: number;
  cells: Cell[];
  current: boolean;
  sending: boolean;
  winning: boolean;
  /** The number of the refusal that this row is showing, or 0. */
  refusal: number;
}

export function Row({ number, cells, current, sending, winning, refusal }: Props) {
  const scored = cells.some((cell) => cell.result);
  // Rows that were scored before the page loaded do not flip again.
  const [scoredAtFirst] = useState(scored);
  const classes = [
    "row",
    current && "current",
    sending && "sending",
    winning && "winning",
    scored && !scoredAtFirst && "revealing",
    // An animation restarts only when its name changes, so refusals alternate between two names.
    refusal > 0 && (refusal % 2 ? "shake-left" : "shake-right"),
  ];

  return (
    <div data-row="" className={classes.filter(Boolean).join(" ")} role="group" aria-label={text().board.row(number)}>
      {cells.map((cell, place) => (
        <Tile key={place} place={place} {...cell} />
      ))}
    </div>
  );
}
