import { useCallback, type CSSProperties } from "react";
import { readAnalysis } from "../api/client";
import type { Call } from "../api/retry";
import type { Analysis, Game } from "../api/types";
import { scoredCells } from "../game/rows";
import { text } from "../text";
import { Dialog } from "./Dialog";
import { Fault } from "./fields";
import { useAnswer } from "./useRequest";

type Turn = Analysis["turns"][number];

const words = text.review;

export function ReviewDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const { value, fault } = useAnswer(useCallback((call: Call) => readAnalysis(game.id, call), [game.id]));
  return (
    <Dialog title={words.label} onClose={onClose}>
      <Fault>{fault}</Fault>
      {!value && !fault && <p role="status">{text.hints.coming}</p>}
      {value && (
        <>
          <Funnel turns={value.turns} />
          {/* With no control below the title, a keyboard needs this stop to scroll by. */}
          <ol className="turns" tabIndex={0}>
            {game.history.map((row, index) => {
              const turn = value.turns[index];
              return turn && <TurnReview key={index} turn={turn} row={row} />;
            })}
          </ol>
          <p className="hint">
            <b>{words.skill}</b> {words.skillIs} <b>{words.luck}</b> {words.luckIs}
          </p>
        </>
      )}
    </Dialog>
  );
}

/** The answers left at the start and after each guess, on a log scale so that the last few still show. */
function Funnel({ turns }: { turns: Turn[] }) {
  const steps = [
    { label: words.start, count: turns[0]?.remaining_before ?? 0 },
    ...turns.map((turn) => ({ label: turn.guess, count: turn.remaining_after })),
  ];
  const widest = Math.log(Math.max(2, ...steps.map(({ count }) => count)));
  return (
    <figure className="chart">
      <figcaption>{words.field}</figcaption>
      <ol className="bars funnel">
        {steps.map(({ label, count }, index) => (
          <li key={index}>
            <span>{label}</span>{" "}
            <b className="correct" style={{ "--part": Math.log(count || 1) / widest } as CSSProperties}>
              {count.toLocaleString(text.code)}
            </b>
          </li>
        ))}
      </ol>
    </figure>
  );
}

function TurnReview({ turn, row }: { turn: Turn; row: Game["history"][number] }) {
  const { guess, best_guess, remaining_before, remaining_after } = turn;
  const cells = scoredCells(row);
  const solved = cells.every(({ result }) => result === "correct");
  return (
    <li>
      <div className="row" role="img" aria-label={`${guess}: ${cells.map(({ letter, result }) => text.board.letter(letter, result)).join("; ")}`}>
        {cells.map(({ letter, result }, place) => (
          <span key={place} className={`tile ${result}`}>
            {letter}
          </span>
        ))}
      </div>
      <p>
        {solved ? words.solved(remaining_before) : words.narrowed(remaining_before, remaining_after)}{" "}
        {best_guess && (best_guess === guess ? words.agreed : words.better(best_guess))}
      </p>
      <dl>
        {(["skill", "luck"] as const).map((score) => (
          <div key={score} className={score} style={{ "--part": turn[score] / 100 } as CSSProperties}>
            <dt>{words[score]}</dt>
            <dd>{Math.round(turn[score])}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
