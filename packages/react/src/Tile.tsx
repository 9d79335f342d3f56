import type { HTMLAttributes } from "react";
import type { Cell } from "./cells.ts";

/** One letter, in the colour of its result. */
export function Tile({ letter, result, isNext, ...props }: Cell & HTMLAttributes<HTMLSpanElement>) {
  return (
    <span className="fs-tile" data-colour={result} data-long={letter.length > 1 ? Math.min(letter.replace(/\p{Mn}/gu, "").length, 3) : undefined} data-next={isNext ? "" : undefined} translate="no" {...props}>
      {letter || null}
    </span>
  );
}
