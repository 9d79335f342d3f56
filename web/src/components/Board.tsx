import type { CSSProperties } from "react";
import type { Game } from "../api/types";
import { rowsAhead } from "../game/keys";
import type { PlayState } from "../game/play";
import { boardCells } from "../game/rows";
import { text } from "../text";
import { Row } from "./Row";

export function Board({ game, state }: { game: Game; state: PlayState }) {
  const { typed, pending, waiting, notice, refusals } = state;
  const rows = boardCells(game, pending ? [typed, ...rowsAhead(waiting, game.word_length)] : [typed]);
  const current = game.status === "incomplete" ? game.history.length : -1;
  const size = { "--columns": game.word_length, "--rows": game.max_attempts } as CSSProperties;

  return (
    <div className="board" role="group" aria-label={text.board.label} style={size}>
      {rows.map((cells, index) => (
        <Row
          key={index}
          number={index + 1}
          cells={cells}
          current={index === current}
          sending={index === current && pending !== null}
          winning={game.status === "win" && index === game.history.length - 1}
          refusal={index === current && notice ? refusals : 0}
        />
      ))}
    </div>
  );
}

/** Holds the board's place until a game arrives. */
export function BlankBoard({ columns, rows }: { columns: number; rows: number }) {
  return (
    <div className="board" aria-hidden="true" style={{ "--columns": columns, "--rows": rows } as CSSProperties}>
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} className="row">
          {Array.from({ length: columns }, (_, column) => (
            <div key={column} className="tile" />
          ))}
        </div>
      ))}
    </div>
  );
}
