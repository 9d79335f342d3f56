import type { Results } from "@fivesix/client";
import type { CSSProperties } from "react";
import { textLanguage } from "../../text";
import { common } from "../../text/common";
import { formatPercent, percentBeaten } from "../../text/formats";
import { Icon } from "../../ui/Icon";
import { text } from "messages:game/ending";
import "./resultsSummary.css";

interface Props {
  /** These are unset until they have arrived. */
  results?: Results;
  /** Why they have not arrived, or are gone. */
  failure?: "notLoaded" | "deleted";
  isDaily: boolean;
  maxAttempts: number;
  onOpen: () => void;
}

/** A daily shows no rank, because anyone can learn the word as one player and come first as another. */
function standingOf({ played, me }: Results, isDaily: boolean) {
  const t = text();
  const players = played.toLocaleString(textLanguage);
  const beaten = percentBeaten(me?.rank, played);
  if (isDaily && beaten) return t.beat(beaten);
  return me?.rank ? t.rank({ rank: me.rank.toLocaleString(textLanguage), players }) : t.players(played);
}

function summaryOf(results: Results, isDaily: boolean): [headline: string, detail: string] {
  const { played, won, me } = results;
  const t = text();
  if (played === 0) return [t.nobody, t.comeBack];
  if (played === 1 && me?.rank) return [t.first, t.comeBack];
  return [t.solvedBy(formatPercent(won, played)), standingOf(results, isDaily)];
}

/** How a puzzle's players did, in one line that opens the full results. */
export function ResultsSummary({ results, failure, isDaily, maxAttempts, onOpen }: Props) {
  const [headline, detail] = results ? summaryOf(results, isDaily) : ["", failure ? text()[failure] : ""];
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
