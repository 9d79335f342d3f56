import type { Analysis, Direction, Game } from "@fivesix/client";
import { scoredCells, Tile } from "@fivesix/react";
import type { CSSProperties } from "react";
import { client } from "../../api/client";
import { textLanguage } from "../../text";
import { common, spokenLetter } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { RequestStatus } from "../../ui/RequestStatus";
import { useQuery } from "../../ui/serverState";
import { text } from "messages:game/review";
import "./review.css";

type Turn = Analysis["turns"][number];

export function ReviewDialog({ game, direction, onClose }: { game: Game; direction: Direction; onClose: () => void }) {
  // The solver's best words are often ones that nobody knows, so it is asked to keep to the answers.
  const analysis = useQuery(["analysis", game.id], (call) => client.analyseGame({ id: game.id, vocabulary: "familiar" }, call), { isStatic: true });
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
          <ol className="turns" style={{ "--columns": game.word_length } as CSSProperties} tabIndex={0}>
            {value.turns.map((turn, index) => (
              <TurnReview key={index} turn={turn} cells={cellsOf(game, index)} among={amongOf(game, turn, index)} direction={direction} />
            ))}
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
      <figcaption>{turns[0]?.remaining_before_by_board ? text().fieldOfSeveral : text().field}</figcaption>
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

const boardSolvedAt = ({ boards = [] }: Game, index: number) => boards.findIndex(({ status, history }) => status === "win" && history.length === index + 1);

/** A guess has other colours on each of several boards, so it shows them only if it solved one. */
function cellsOf(game: Game, index: number) {
  const cells = game.history.slice(index, index + 1).flatMap(scoredCells);
  return game.boards ? cells.map(({ letter }) => ({ letter, result: boardSolvedAt(game, index) < 0 ? undefined : ("correct" as const) })) : cells;
}

/** How many words a guess that found one was chosen among. */
const amongOf = (game: Game, turn: Turn, index: number) => turn.remaining_before_by_board?.[boardSolvedAt(game, index)] ?? turn.remaining_before;

function TurnReview({ turn, cells, among, direction }: { turn: Turn; cells: ReturnType<typeof scoredCells>; among: number; direction: Direction }) {
  const t = text();
  const { guess, best_guess, remaining_before, remaining_after } = turn;
  const solved = cells.every(({ result }) => result === "correct");
  const spoken = cells.map(({ letter, result }) => spokenLetter(letter, result)).join("; ");
  return (
    <li>
      <div className="fs-row" dir={direction} role="img" aria-label={`${guess}: ${spoken}`}>
        {cells.map((cell, place) => (
          <Tile key={place} {...cell} />
        ))}
      </div>
      <p>
        {solved ? t.solved(among) : remaining_before === remaining_after ? t.notNarrowed : t.narrowed({ before: remaining_before, after: remaining_after })}{" "}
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
