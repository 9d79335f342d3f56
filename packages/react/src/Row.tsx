import type { PlayState } from "@fivesix/client";
import { memo, useState, type CSSProperties } from "react";
import type { BoardRow } from "./cells.ts";
import type { Labels } from "./labels.ts";
import { Tile } from "./Tile.tsx";
import type { GameView } from "./usePlay.ts";

interface Props extends BoardRow {
  number: number;
  /** The running count of errors if this row should shake, or else 0. */
  shakeCount: number;
  isLoaded: boolean;
  labels: Labels;
  onTap?: (place: number) => void;
}

export const shakeCountOf = ({ notice, errorCount }: PlayState) => (notice ? errorCount : 0);

/** A tap further along the row leaves blanks up to there, for keys that have no space bar. */
export function skipTo({ state, press }: GameView, place: number) {
  for (let length = state.input.typed.length; length < place; length++) press("_");
}

/** A row's cells are made anew at each key press, so they are compared by value. */
const looksTheSame = (before: Props, after: Props) =>
  (["number", "state", "shakeCount", "isLoaded", "labels", "onTap"] as const).every((name) => before[name] === after[name]) && JSON.stringify(before.cells) === JSON.stringify(after.cells);

export const Row = memo(function Row({ number, cells, state, shakeCount, isLoaded, labels, onTap }: Props) {
  const scored = cells.some((cell) => cell.result);
  // Rows that were scored before the board appeared do not flip again.
  const [scoredAtFirst] = useState(scored);
  // Scripts wait for `data-row` and `data-tile` to know that a game has loaded.
  const marker = isLoaded ? "" : undefined;

  return (
    <div
      className="fs-row"
      data-row={marker}
      data-status={state}
      data-revealing={scored && !scoredAtFirst ? "" : undefined}
      // An animation restarts only when its name changes, so errors alternate between two.
      data-shake={shakeCount > 0 ? ["right", "left"][shakeCount % 2] : undefined}
      role="group"
      aria-label={state === "entered" ? labels.enteredRow(number) : labels.row(number)}
    >
      {cells.map((cell, place) => (
        <Tile
          key={place}
          {...cell}
          data-tile={marker}
          data-state={cell.result}
          style={{ "--fs-place": place } as CSSProperties}
          role="img"
          onClick={onTap && (() => onTap(place))}
          aria-label={cell.letter && cell.letter !== "_" ? labels.letter(cell.letter, cell.result) : labels.empty}
        />
      ))}
    </div>
  );
}, looksTheSame);
