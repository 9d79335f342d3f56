import type { CSSProperties, HTMLAttributes } from "react";
import { ENGLISH, type Labels } from "./labels.ts";
import { Row } from "./Row.tsx";
import { TypingEcho } from "./TypingEcho.tsx";
import type { GameView } from "./usePlay.ts";

interface Props extends HTMLAttributes<HTMLDivElement> {
  game: GameView;
  labels?: Partial<Labels>;
}

/** The rows of a game. It tells a screen reader of each letter that is typed, and each row that is scored. */
export function Board({ game, labels: given, className = "", style, ...props }: Props) {
  const { rows, boardId, state } = game;
  const labels = { ...ENGLISH, ...given };
  const size = { "--fs-columns": rows[0]?.cells.length, "--fs-rows": rows.length } as CSSProperties;
  const history = game.game?.history ?? [];
  const lastWord = history[history.length - 1]?.guess;
  const lastLetters = rows[history.length - 1]?.cells.map(({ letter, result }) => labels.letter(letter, result)) ?? [];

  /** A tap further along the row leaves blanks up to there, for keys that have no space bar. */
  function skipTo(place: number) {
    for (let length = state.input.typed.length; length < place; length++) game.press("_");
  }

  return (
    <div className={`fs-board ${className}`} style={{ ...size, ...style }} dir={game.alphabet.direction} role="group" aria-label={labels.board} {...props}>
      {rows.map((row, index) => (
        <Row
          key={`${boardId} ${index}`}
          {...row}
          number={index + 1}
          shakeCount={row.state === "current" && state.notice ? state.errorCount : 0}
          isLoaded={boardId !== null}
          labels={labels}
          onTap={row.state === "current" ? skipTo : undefined}
        />
      ))}
      <TypingEcho key={boardId} input={state.input} labels={labels} />
      <p className="fs-spoken" aria-live="polite" aria-atomic="true">
        {lastWord && labels.scored(history.length, lastWord, lastLetters)}
      </p>
    </div>
  );
}
