import type { CSSProperties } from "react";
import type { Results } from "../../api/types";
import { textLanguage } from "../../text";
import { common } from "../../text/common";
import { percent, shareBeaten } from "../../text/formats";
import { Icon } from "../../ui/Icon";
import { text } from "./text";
import "./crowd.css";

interface Props {
  /** These are unset until they have arrived. */
  results?: Results;
  failed: boolean;
  isDaily: boolean;
  maxAttempts: number;
  onOpen: () => void;
}

/** A daily has no rank, since anyone can take its first places after learning the word as another player. */
function standingOf({ played, me }: Results, isDaily: boolean) {
  const words = text();
  const players = played.toLocaleString(textLanguage);
  const beaten = shareBeaten(me?.rank, played);
  if (isDaily && beaten) return words.beat(beaten);
  return me?.rank ? words.rank(me.rank.toLocaleString(textLanguage), players) : words.players(players, played === 1);
}

function summaryOf(results: Results, isDaily: boolean): [headline: string, detail: string] {
  const { played, won, me } = results;
  const words = text();
  if (played === 0) return [words.nobody, words.comeBack];
  if (played === 1 && me?.rank) return [words.first, words.comeBack];
  return [words.solvedBy(percent(won, played)), standingOf(results, isDaily)];
}

/** How a puzzle's players did, in one line that opens the full results. */
export function Crowd({ results, failed, isDaily, maxAttempts, onOpen }: Props) {
  const [headline, detail] = results ? summaryOf(results, isDaily) : ["", failed ? text().notLoaded : ""];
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
