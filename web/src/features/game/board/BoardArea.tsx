import { shapeOf, type MissingBoard, type Play } from "@fivesix/client";
import { Board, rowsOfState, type GameView } from "@fivesix/react";
import { useSyncExternalStore, type ComponentProps, type CSSProperties, type ReactNode } from "react";
import { useLabels } from "../labels";
import { useArrangement } from "./useArrangement";
import { text } from "messages:game/board";
import "./board.css";
import "./severalBoards.css";

interface Props {
  play: Play;
  game: GameView;
  /** The boards of a game that has several, as far as their tiles have flipped. */
  revealed: GameView["boards"];
  onNewGame: () => void;
  /** Anything to lay over the board. */
  children?: ReactNode;
}

/** The middle of the page, which holds the board or says why there is none. */
export function BoardArea({ play, game, revealed, onNewGame, children }: Props) {
  const { board } = game.state;
  const { word_length, max_attempts } = shapeOf(game.state);
  const labels = useLabels();
  const { across, down, isCompact } = useArrangement(game.boards.length, word_length);

  return (
    <div className="stage" data-across={across} style={{ "--columns": word_length, "--rows": max_attempts, "--fs-across": across, "--down": down } as CSSProperties}>
      {board.kind === "missing" && board.what !== "player" ? (
        <Missing what={board.what} onNewGame={onNewGame} />
      ) : (
        <TypedBoard play={play} game={game} labels={labels} compact={isCompact} revealed={revealed} />
      )}
      {children}
    </div>
  );
}

/** The only part of the page that follows each key press. */
function TypedBoard({ play, game, ...props }: { play: Play } & ComponentProps<typeof Board>) {
  const state = useSyncExternalStore(play.subscribe, play.getState);
  return <Board game={{ ...game, state, rows: rowsOfState(state) }} {...props} />;
}

function Missing({ what, onNewGame }: { what: Exclude<MissingBoard["what"], "player">; onNewGame: () => void }) {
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
