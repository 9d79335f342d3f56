import { shapeOf, type Input } from "@fivesix/client";
import { memo, useEffect, useRef } from "react";
import { rowsOf, typedCells, type Scored } from "./cells.ts";
import { useHandler } from "./effects.ts";
import { clickWithoutFocus } from "./focus.ts";
import type { Labels } from "./labels.ts";
import { Row, shakeCountOf, skipTo } from "./Row.tsx";
import { countFound, describeBoard } from "./several.ts";
import type { GameView } from "./usePlay.ts";

interface Props {
  game: GameView;
  revealed: Scored[];
  isCompact: boolean;
  labels: Labels;
}

/**
 * Whole boards each show the row being typed. Compact ones have only the rows that were played, and share one row for
 * typing, so a key press renders none of them again.
 */
export function SeveralBoards({ game, revealed, isCompact, labels }: Props) {
  const { boards, picked, state } = game;
  const { entered, typed } = state.input;
  const { word_length, max_attempts } = shapeOf(state);
  const grid = useRef<HTMLDivElement>(null);
  const isLoaded = game.boardId !== null;
  const isOver = revealed.every(({ status }) => status !== "incomplete");
  const rowsPlayed = (game.game?.history.length ?? 0) + entered.length;
  const toggle = useHandler((index: number) => game.pick(index === picked ? null : index));

  // The boards above the picked one grow with each guess, and would push it out of view.
  useEffect(() => {
    const list = grid.current;
    const board = list?.children[picked ?? -1];
    if (list && board && isCompact) list.scrollTop += board.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom;
  }, [picked, rowsPlayed, revealed, isCompact]);

  return (
    <>
      <Strip boards={revealed} picked={picked} columns={word_length} labels={labels} onPick={toggle} />
      <div ref={grid} className="fs-grid" tabIndex={isCompact ? 0 : undefined}>
        {boards.map((board, index) => (
          <OneBoard
            key={index}
            index={index}
            board={board}
            entered={entered}
            typed={isCompact ? undefined : typed}
            shakeCount={isCompact ? 0 : shakeCountOf(state)}
            columns={word_length}
            length={isCompact ? Math.max(1, board.history.length + (board.status === "incomplete" ? entered.length : 0)) : max_attempts}
            isPicked={index === picked}
            isFolded={isCompact && !isOver && index !== picked && revealed[index]?.status === "win"}
            isLoaded={isLoaded}
            labels={labels}
            onPick={toggle}
          />
        ))}
      </div>
      {isCompact && !isOver && (
        <div className="fs-typing">
          <Row
            number={Math.min(rowsPlayed + 1, max_attempts)}
            cells={typedCells(typed, word_length)}
            state={rowsPlayed < max_attempts ? "current" : "empty"}
            shakeCount={shakeCountOf(state)}
            isLoaded={isLoaded}
            labels={labels}
            onTap={(place) => skipTo(game, place)}
          />
          <span aria-hidden="true">{`${Math.min(rowsPlayed + 1, max_attempts)}/${max_attempts}`}</span>
        </div>
      )}
    </>
  );
}

interface StripProps {
  boards: Scored[];
  picked: number | null;
  columns: number;
  labels: Labels;
  onPick: (index: number) => void;
}

/** A button for each board, with a dot for each place that has been found and for each letter that still needs one. */
const Strip = memo(function Strip({ boards, picked, columns, labels, onPick }: StripProps) {
  return (
    <div className="fs-strip" onMouseDown={clickWithoutFocus}>
      {boards.map((board, index) => {
        const { correct, present } = countFound(board);
        return (
          <button key={index} type="button" data-status={board.status} aria-pressed={index === picked} aria-label={describeBoard(board, index, labels)} onClick={() => onPick(index)}>
            {index + 1}
            <span className="fs-marks">
              {board.status === "incomplete"
                ? Array.from({ length: columns }, (_, dot) => <i key={dot} data-mark={dot < correct ? "correct" : dot < correct + present ? "present" : "absent"} />)
                : { win: "✓", game_over: "✕" }[board.status]}
            </span>
          </button>
        );
      })}
    </div>
  );
});

interface BoardProps extends Omit<StripProps, "boards" | "picked"> {
  index: number;
  board: Scored;
  entered: Input["entered"];
  /** Unset if the board does not show the row being typed. */
  typed?: string[];
  shakeCount: number;
  length: number;
  isPicked: boolean;
  isFolded: boolean;
  isLoaded: boolean;
}

const OneBoard = memo(function OneBoard({ index, board, entered, typed, shakeCount, columns, length, isPicked, isFolded, isLoaded, labels, onPick }: BoardProps) {
  const rows = rowsOf(board, { entered, typed }, columns, length);
  return (
    // The strip picks a board for those who cannot tap it.
    <div className="fs-board" data-picked={isPicked ? "" : undefined} data-folded={isFolded ? "" : undefined} role="group" aria-label={labels.boardNumber(index + 1)} onClick={() => onPick(index)}>
      <h2 data-number={index + 1}>
        <span className="fs-spoken">{describeBoard(board, index, labels)}</span>
      </h2>
      {rows.map(({ cells, state }, row) => (
        <Row
          key={row}
          cells={cells}
          state={state}
          number={row + 1}
          shakeCount={state === "current" ? shakeCount : 0}
          isLoaded={isLoaded}
          labels={labels}
        />
      ))}
    </div>
  );
});
