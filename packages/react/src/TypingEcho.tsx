import type { Input } from "@fivesix/client";
import { useState } from "react";
import type { Labels } from "./labels.ts";

function describeChange(before: string[], after: string[], labels: Labels): string {
  const spoken = (tile = "") => (tile === "_" ? labels.empty : tile);
  const changed = after.filter((tile, place) => tile !== before[place]);
  if (after.length >= before.length) return changed.map(spoken).join(" ");
  // Several tiles leave at once only when their row is scored, which is announced elsewhere.
  return changed.length === 0 && after.length === before.length - 1 ? labels.deleted(spoken(before[after.length])) : "";
}

/** Tells a screen reader of each tile that is typed, added to or deleted, as a text field would. */
export function TypingEcho({ input, labels }: { input: Input; labels: Labels }) {
  const tiles = [...input.entered.flatMap((word) => word.letters), ...input.typed];
  const [last, setLast] = useState({ tiles, change: "" });
  if (tiles.join() !== last.tiles.join()) setLast({ tiles, change: describeChange(last.tiles, tiles, labels) });

  return (
    <p className="fs-spoken" data-echo="" aria-live="polite">
      {/* A new element is announced even if its text is the same, as for the second L of HELLO. */}
      <span key={last.tiles.join()}>{last.change}</span>
    </p>
  );
}
