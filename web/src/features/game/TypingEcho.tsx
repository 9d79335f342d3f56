import { useState } from "react";
import type { InputRow } from "./play/state";
import { text } from "./text";

function describeChange(before: string, after: string): string {
  if (after.startsWith(before)) return [...after.slice(before.length)].join(" ");
  const removed = before.slice(after.length);
  // Several letters leave at once only when their row is scored, which is announced elsewhere.
  return before.startsWith(after) && [...removed].length === 1 ? text().board.deleted(removed) : "";
}

/** Tells a screen reader of each letter that is typed or deleted, as a text field would. */
export function TypingEcho({ input }: { input: InputRow[] }) {
  const letters = input.flatMap((row) => row.letters).join("");
  const [last, setLast] = useState({ letters, change: "" });
  if (letters !== last.letters) setLast({ letters, change: describeChange(last.letters, letters) });

  return (
    <p className="spoken echo" aria-live="polite">
      {/* A new element is announced even if its text is the same, as for the second L of HELLO. */}
      <span key={last.letters}>{last.change}</span>
    </p>
  );
}
