import type { LetterResult } from "@fivesix/client";
import { Tile } from "@fivesix/react";
import { text as basicsText } from "messages:game/basics";
import "./help.css";

/** What each colour of a tile means. */
export function Legend() {
  return (
    <ul className="legend">
      {Object.entries(basicsText().legend).map(([result, meaning]) => (
        <li key={result}>
          <Tile letter="" result={result as LetterResult} aria-hidden="true" />
          {meaning}
        </li>
      ))}
    </ul>
  );
}
