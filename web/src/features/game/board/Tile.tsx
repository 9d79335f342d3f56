import type { CSSProperties } from "react";
import { spokenLetter } from "../../../text/common";
import { text } from "../text";
import type { Cell } from "./cells";

export function Tile({ letter, result, place }: Cell & { place: number }) {
  return (
    <div
      data-tile=""
      data-state={result}
      className={`tile ${result ?? (letter ? "typed" : "blank")}`}
      style={{ "--place": place } as CSSProperties}
      role="img"
      aria-label={letter ? spokenLetter(letter, result) : text().board.empty}
    >
      {letter}
    </div>
  );
}
