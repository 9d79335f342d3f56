import { shapeOf } from "@fivesix/client";
import { memo, type CSSProperties, type HTMLAttributes } from "react";
import { scoredCells, type Scored } from "./cells.ts";
import { useLabels, type Labels } from "./labels.ts";
import { Row, shakeCountOf, skipTo } from "./Row.tsx";
import { describeBoard, focusedBoard } from "./several.ts";
import { SeveralBoards } from "./SeveralBoards.tsx";
import { TypingEcho } from "./TypingEcho.tsx";
import type { GameView } from "./usePlay.ts";

interface Props extends HTMLAttributes<HTMLDivElement> {
  game: GameView;
  labels?: Partial<Labels>;
  /** Whether several boards scroll between a strip and the row being typed, in place of showing whole. Eight do by default. */
  compact?: boolean;
  /** The boards that the strip and the folding go by, if they should lag behind the game's while tiles flip. */
  revealed?: Scored[];
}

/** Tells a screen reader of the last row. Several boards are summed up, except for one that is picked. */
const LastRow = memo(function LastRow({ game, boards, picked, labels }: Pick<GameView, "game" | "boards" | "picked"> & { labels: Labels }) {
  const history = game?.history ?? [];
  const index = history.length - 1;
  const spell = (board: Pick<Scored, "history">) => board.history.slice(index).flatMap(scoredCells).map(({ letter, result }) => labels.letter(letter, result));
  const sumUp = (board: Scored, place: number) => {
    if (!board.history[index]) return [];
    return board === focusedBoard(boards, picked) ? [labels.boardNumber(place + 1), ...spell(board)] : describeBoard(board, place, labels);
  };
  const word = history[index]?.guess;
  return (
    <p className="fs-spoken" aria-live="polite" aria-atomic="true">
      {word && labels.scored(history.length, word, boards.length > 0 ? boards.flatMap(sumUp) : spell({ history }))}
    </p>
  );
});

/** The rows of a game. It tells a screen reader of each letter that is typed, and each row that is scored. */
export function Board({ game, labels: given, compact = game.boards.length > 4, revealed = game.boards, className = "", style, ...props }: Props) {
  const { rows, boards, boardId, state } = game;
  const labels = useLabels(given);
  const size = { "--fs-columns": shapeOf(state).word_length, "--fs-rows": rows.length } as CSSProperties;
  const isSeveral = boards.length > 0;

  return (
    <div
      className={`${isSeveral ? "fs-boards" : "fs-board"} ${className}`}
      data-compact={isSeveral && compact ? "" : undefined}
      style={{ ...size, ...style }}
      dir={game.alphabet.direction}
      role="group"
      aria-label={isSeveral ? labels.boards : labels.board}
      {...props}
    >
      {isSeveral ? (
        <SeveralBoards key={`boards ${boardId}`} game={game} revealed={revealed} isCompact={compact} labels={labels} />
      ) : (
        rows.map((row, index) => (
          <Row
            key={`${boardId} ${index}`}
            {...row}
            number={index + 1}
            shakeCount={row.state === "current" ? shakeCountOf(state) : 0}
            isLoaded={boardId !== null}
            labels={labels}
            onTap={row.state === "current" ? (place) => skipTo(game, place) : undefined}
          />
        ))
      )}
      <TypingEcho key={boardId} input={state.input} labels={labels} />
      <LastRow game={game.game} boards={boards} picked={game.picked} labels={labels} />
    </div>
  );
}
