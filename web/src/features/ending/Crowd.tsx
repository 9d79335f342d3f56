import type { CSSProperties } from "react";
import type { Results } from "../../api/types";
import { textLanguage } from "../../text";
import { common } from "../../text/common";
import { percent } from "../../text/formats";
import { Icon } from "../../ui/Icon";
import { text } from "./text";
import "./crowd.css";

interface Props {
  /** These are unset until they have arrived. */
  results?: Results;
  failed: boolean;
  maxAttempts: number;
  onOpen: () => void;
}

function summaryOf({ played, won, me }: Results): [headline: string, detail: string] {
  const words = text();
  if (played === 0) return [words.nobody, words.comeBack];
  if (played === 1 && me?.rank) return [words.first, words.comeBack];
  const players = played.toLocaleString(textLanguage);
  const detail = me?.rank ? words.rank(me.rank.toLocaleString(textLanguage), players) : words.players(players, played === 1);
  return [words.solvedBy(percent(won, played)), detail];
}

/** How a puzzle's players did, in one line that opens the full results. */
export function Crowd({ results, failed, maxAttempts, onOpen }: Props) {
  const [headline, detail] = results ? summaryOf(results) : ["", failed ? text().notLoaded : ""];
  const wins = results?.distribution ?? Array<number>(maxAttempts).fill(0);
  const mostWins = Math.max(1, ...wins);
  const myAttempts = results?.me?.rank ? results.me.attempts : null;

  return (
    <div className="crowd">
      <div className="histogram" aria-hidden="true">
        {wins.map((count, index) => (
          <i key={index} className={index + 1 === myAttempts ? "correct" : undefined} style={{ "--part": count / mostWins } as CSSProperties} />
        ))}
      </div>
      <p>
        <b>{headline}</b> <span>{detail}</span>
      </p>
      <button className="more" aria-haspopup="dialog" onClick={onOpen}>
        {common().titles.results}
        <Icon name="onward" />
      </button>
    </div>
  );
}
