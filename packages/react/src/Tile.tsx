import type { HTMLAttributes } from "react";
import type { Cell } from "./cells.ts";

/** One letter, in the colour of its result. */
export function Tile({ letter, result, ...props }: Cell & HTMLAttributes<HTMLSpanElement>) {
  return (
    <span className="fs-tile" data-colour={result} translate="no" {...props}>
      {letter || null}
    </span>
  );
}
