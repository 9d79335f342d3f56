import type { Schemas } from "@fivesix/client";
import { text } from "messages:game/lists";

/** What a list would hold, and what would be left out of it. */
export function Preview({ of: { words, skipped } }: { of: Schemas["ListPreview"] }) {
  const t = text().preview;
  const reasons: Record<string, string> = t.reasons;
  return (
    <section className="list-preview" aria-label={t.title} tabIndex={0}>
      <p role="status">
        <b>{t.playable(words.length)}</b> {skipped.length > 0 && t.skipped(skipped.length)}
      </p>
      {skipped.length > 0 && (
        <ul className="skipped">
          {skipped.map(({ entry, reason }, index) => (
            <li key={index}>
              <bdi translate="no">{entry}</bdi> <small>{reasons[reason] ?? reasons.not_a_word}</small>
            </li>
          ))}
        </ul>
      )}
      <ul className="playable" translate="no">
        {words.map(({ word, spelling, clue }) => (
          <li key={word} className={clue ? "clued" : undefined}>
            <bdi>{spelling}</bdi> {clue && <small dir="auto">{clue}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}
