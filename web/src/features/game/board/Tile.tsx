import type { CSSProperties } from "react";
import { text } from "../../../text";
import type { Cell } from "./cells";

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
