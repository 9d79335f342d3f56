import type { CSSProperties, ReactNode } from "react";
import type { Direction } from "../../../api/types";
import { rowsOfInput, shapeOf, type InputRow, type PlayState, type Shape } from "../play/state";
import { text } from "../text";
import { boardId, contentsOf, isLoaded, type BoardContents, type MissingBoard } from "./board";
import { boardCells } from "./cells";
import { Row } from "./Row";
import "./board.css";

interface Props {
  state: PlayState;
  direction: Direction;
  onNewGame: () => void;
  /** Anything to lay over the board. */
  children?: ReactNode;
}

/** The middle of the page, which holds the board or says why there is none. */
export function BoardArea({ state, direction, onNewGame, children }: Props) {
  const { board } = state;
  const shape = shapeOf(state);

  return (
    <div className="stage" style={{ "--columns": shape.wordLength, "--rows": shape.maxAttempts } as CSSProperties}>
      {isLoaded(board) && <Rows key={boardId(board)} contents={contentsOf(board)} state={state} direction={direction} />}
      {board.kind === "blank" && <LoadingRows shape={shape} input={rowsOfInput(state)} direction={direction} />}
      {board.kind === "missing" && <Missing what={board.what} onNewGame={onNewGame} />}
      {children}
    </div>
  );
}

function Rows({ contents, state, direction }: { contents: BoardContents; state: PlayState; direction: Direction }) {
  const { status, history } = contents;
  const input = rowsOfInput(state);
  const rows = boardCells(contents, input.map(({ letters }) => letters));
  const current = status === "incomplete" ? history.length + input.length - 1 : -1;

  return (
    <div className="board" dir={direction} role="group" aria-label={text().board.label}>
      {rows.map((cells, index) => (
        <Row
          key={index}
          number={index + 1}
          cells={cells}
          current={index === current}
          entered={input[index - history.length]?.entered ?? false}
          winning={status === "win" && index === history.length - 1}
          shakeCount={index === current && state.notice ? state.errorCount : 0}
        />
      ))}
    </div>
  );
}

/** No `data-row` or `data-tile` here: external scripts wait for those to know that a game has loaded. */
function LoadingRows({ shape, input, direction }: { shape: Shape; input: InputRow[]; direction: Direction }) {
  return (
    <div className="board" dir={direction} aria-hidden="true">
      {Array.from({ length: shape.maxAttempts }, (_, row) => (
        <div key={row} className={input[row]?.entered ? "row entered" : "row"}>
          {Array.from({ length: shape.wordLength }, (_, place) => input[row]?.letters[place]).map((letter, place) => (
            <div key={place} className={letter ? "tile typed" : "tile blank"}>
              {letter}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

function Missing({ what, onNewGame }: { what: MissingBoard["what"]; onNewGame: () => void }) {
  return (
    <div className="missing">
      <div role="alert">
        <h2>{text().missing[what].title}</h2>
        <p>{text().missing[what].body}</p>
      </div>
      <button className="button primary" onClick={onNewGame}>
        {text().startNewGame}
      </button>
    </div>
  );
}
