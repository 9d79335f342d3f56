import type { Schemas } from "@fivesix/client";
import { text } from "messages:editor/common";
import "./sheet.css";

const MAX_SHOWN = 200;

/** What the server's reader left out of a paste, and why. */
export function Skipped({ entries }: { entries: Schemas["SkippedEntry"][] }) {
  if (entries.length === 0) return null;
  const { title, line, otherReason, others } = text().skipped;
  const reasons: Record<string, string> = text().skipped.reasons;
  return (
    <section className="note skipped">
      <h3>{title(entries.length)}</h3>
      <ul>
        {entries.slice(0, MAX_SHOWN).map((skipped, index) => (
          <li key={index}>
            <span className="caption">{line(skipped.line)}</span> <bdi>{skipped.entry}</bdi> <span className="hint">{reasons[skipped.reason] ?? otherReason}</span>
          </li>
        ))}
      </ul>
      {entries.length > MAX_SHOWN && <p className="hint">{others(entries.length - MAX_SHOWN)}</p>}
    </section>
  );
}
