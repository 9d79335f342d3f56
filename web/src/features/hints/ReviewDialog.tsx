import type { CSSProperties } from "react";
import { fetchAnalysis } from "../../api/games";
import type { Analysis, Direction, Game } from "../../api/types";
import { textLanguage } from "../../text";
import { common, spokenLetter } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { useQuery } from "../../ui/requestHooks";
import { RequestStatus } from "../../ui/RequestStatus";
import { scoredCells } from "../game/board/cells";
import { text } from "./reviewText";
import "./review.css";

type Turn = Analysis["turns"][number];

export function ReviewDialog({ game, direction, onClose }: { game: Game; direction: Direction; onClose: () => void }) {
  const analysis = useQuery((call) => fetchAnalysis(game.id, call), game.id);
  const { value } = analysis;
  const t = text();
  return (
    <Dialog title={common().titles.review} onClose={onClose}>
      <RequestStatus of={analysis} />
      {value && !value.secret_known && <p>{t.unknown}</p>}
      {value?.secret_known && (
        <>
          <Funnel turns={value.turns} />
          {/* Nothing else below the title takes the focus, so without this a keyboard could not scroll the list. */}
          <ol className="turns" tabIndex={0}>
            {game.history.map((row, index) => {
              const turn = value.turns[index];
              return turn && <TurnReview key={index} turn={turn} row={row} direction={direction} />;
            })}
          </ol>
          <p className="hint">
            <b>{t.skill}</b> {t.skillIs} <b>{t.luck}</b> {t.luckIs}
          </p>
        </>
      )}
    </Dialog>
  );
}

/** The answers left at the start and after each guess, on a log scale so that the last few still show. */
function Funnel({ turns }: { turns: Turn[] }) {
  const steps = [
    { label: text().start, count: turns[0]?.remaining_before ?? 0 },
    ...turns.map((turn) => ({ label: turn.guess, count: turn.remaining_after })),
  ];
  const widest = Math.log(Math.max(2, ...steps.map(({ count }) => count)));
  return (
    <figure className="chart">
      <figcaption>{text().field}</figcaption>
      <ol className="bars funnel">
        {steps.map(({ label, count }, index) => (
          <li key={index}>
            <span>{label}</span>{" "}
            <b className="correct" style={{ "--part": Math.log(count || 1) / widest } as CSSProperties}>
              {count.toLocaleString(textLanguage)}
            </b>
          </li>
        ))}
      </ol>
    </figure>
  );
}

function TurnReview({ turn, row, direction }: { turn: Turn; row: Game["history"][number]; direction: Direction }) {
  const t = text();
  const { guess, best_guess, remaining_before, remaining_after } = turn;
  const cells = scoredCells(row);
  const solved = cells.every(({ result }) => result === "correct");
  const spoken = cells.map(({ letter, result }) => spokenLetter(letter, result)).join("; ");
  return (
    <li>
      <div className="row" dir={direction} role="img" aria-label={`${guess}: ${spoken}`}>
        {cells.map(({ letter, result }, place) => (
          <span key={place} className={`tile ${result}`}>
            {letter}
          </span>
        ))}
      </div>
      <p>
        {solved ? t.solved(remaining_before) : t.narrowed(remaining_before, remaining_after)}{" "}
        {best_guess === guess ? t.agreed : best_guess && turn.skill < 100 && t.better(best_guess)}
      </p>
      <dl>
        {(["skill", "luck"] as const).map((score) => (
          <div key={score} className={score} style={{ "--part": turn[score] / 100 } as CSSProperties}>
            <dt>{t[score]}</dt>
            <dd>{Math.round(turn[score])}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
