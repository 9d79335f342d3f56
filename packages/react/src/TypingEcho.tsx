import type { Input } from "@fivesix/client";
import { useState } from "react";
import type { Labels } from "./labels.ts";

function describeChange(before: string, after: string, labels: Labels): string {
  const spoken = (letter: string) => (letter === "_" ? labels.empty : letter);
  if (after.startsWith(before)) return [...after.slice(before.length)].map(spoken).join(" ");
  // A blank has been filled.
  if (after.length === before.length) return after[before.indexOf("_")] ?? "";
  const removed = before.slice(after.length);
  // Several letters leave at once only when their row is scored, which is announced elsewhere.
  return before.startsWith(after) && [...removed].length === 1 ? labels.deleted(spoken(removed)) : "";
}

/** Tells a screen reader of each letter that is typed or deleted, as a text field would. */
export function TypingEcho({ input, labels }: { input: Input; labels: Labels }) {
  const letters = [...input.entered.flatMap((word) => word.letters), ...input.typed].join("");
  const [last, setLast] = useState({ letters, change: "" });
  if (letters !== last.letters) setLast({ letters, change: describeChange(last.letters, letters, labels) });

  return (
    <p className="fs-spoken" data-echo="" aria-live="polite">
      {/* A new element is announced even if its text is the same, as for the second L of HELLO. */}
      <span key={last.letters}>{last.change}</span>
    </p>
  );
}
