import type { CSSProperties } from "react";
import type { Cell } from "../game/rows";
import { text } from "../text";

export function Tile({ letter, result, place }: Cell & { place: number }) {
  return (
    <div
      data-tile=""
      data-state={result}
      className={`tile ${result ?? (letter ? "typed" : "blank")}`}
      style={{ "--place": place } as CSSProperties}
      role="img"
      aria-label={letter ? text.board.letter(letter, result) : text.board.empty}
    >
      {letter}
    </div>
  );
}
