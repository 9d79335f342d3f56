import type { CSSProperties } from "react";
import type { Direction } from "../../../api/types";
import { rowsOfInput, type PlayState } from "../play/state";
import { text } from "../text";
import { boardId, contentsOf, isFilled, type BoardContents, type MissingBoard } from "./board";
import { boardCells } from "./cells";
import { Row } from "./Row";
import "./board.css";

interface Size {
  wordLength: number;
  maxAttempts: number;
}

interface Props {
  state: PlayState;
  /** The size at which to draw the board until a game arrives. */
  expectedSize: Size;
  direction: Direction;
  onNewGame: () => void;
}

/** The middle of the page, which holds the board or says why there is none. */
export function Stage({ state, expectedSize, direction, onNewGame }: Props) {
  const { board } = state;
  return (
    <div className="stage">
      {isFilled(board) && <Rows key={boardId(board)} contents={contentsOf(board)} state={state} direction={direction} />}
      {board.kind === "blank" && <BlankRows {...expectedSize} />}
      {board.kind === "missing" && <Missing what={board.what} onNewGame={onNewGame} />}
    </div>
  );
}

const sizeStyle = (columns: number, rows: number) => ({ "--columns": columns, "--rows": rows }) as CSSProperties;

function Rows({ contents, state, direction }: { contents: BoardContents; state: PlayState; direction: Direction }) {
  const { status, history, word_length, max_attempts } = contents;
  const input = rowsOfInput(state);
  const rows = boardCells(contents, input.map(({ letters }) => letters));
  const current = status === "incomplete" ? history.length : -1;

  return (
    <div className="board" dir={direction} role="group" aria-label={text().board.label} style={sizeStyle(word_length, max_attempts)}>
      {rows.map((cells, index) => (
        <Row
          key={index}
          number={index + 1}
          cells={cells}
          current={index === current}
          sending={input[index - history.length]?.entered ?? false}
          winning={status === "win" && index === history.length - 1}
          refusal={index === current && state.notice ? state.refusals : 0}
        />
      ))}
    </div>
  );
}

function BlankRows({ wordLength, maxAttempts }: Size) {
  return (
    <div className="board" aria-hidden="true" style={sizeStyle(wordLength, maxAttempts)}>
      {Array.from({ length: maxAttempts }, (_, row) => (
        <div key={row} className="row">
          {Array.from({ length: wordLength }, (_, column) => (
            <div key={column} className="tile" />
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
