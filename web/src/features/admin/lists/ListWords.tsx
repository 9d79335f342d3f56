import type { Schemas } from "@fivesix/client";
import { text } from "messages:editor/lists";

const MAX_SHOWN = 2000;

export function ListWords({ words }: { words: Schemas["ListWord"][] }) {
  return (
    <>
      <ul className="list-words">
        {words.slice(0, MAX_SHOWN).map(({ word, clue }) => (
          <li key={word} className={clue ? "clued" : undefined}>
            <bdi className="word">{word}</bdi> {clue && <bdi className="hint">{clue}</bdi>}
          </li>
        ))}
      </ul>
      {words.length > MAX_SHOWN && <p className="hint">{text().others(words.length - MAX_SHOWN)}</p>}
    </>
  );
}
