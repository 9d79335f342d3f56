import type { ReactNode } from "react";
import type { Direction, Game } from "../api/types";
import { useEnterAfterPause } from "../features/ending/useEnterAfterPause";
import { contentsOf, isInPlay, isLoaded, type Board } from "../features/game/board/board";
import { BoardArea } from "../features/game/board/BoardArea";
import { useRevealedBoard } from "../features/game/board/useRevealedBoard";
import { alphabetOf } from "../features/game/keyboard/alphabet";
import { Keyboard } from "../features/game/keyboard/Keyboard";
import { arrangeLetters } from "../features/game/keyboard/layout";
import { usePhysicalKeys } from "../features/game/keyboard/usePhysicalKeys";
import { hasUnsent } from "../features/game/play/input";
import { shapeOf } from "../features/game/play/state";
import { findLanguage } from "../features/game/rules";
import { StatusLine } from "../features/game/StatusLine";
import { HintBar } from "../features/hints/HintBar";
import type { Shell } from "./useShell";

const finishedGame = (board: Board) => (board.kind === "game" && board.game.status !== "incomplete" ? board.game : null);

const offersHints = (board: Board) => isInPlay(board) && (board.kind === "game" ? board.game : board.puzzle).hints !== false;

interface Props {
  shell: Shell;
  /** Shown above the board, or above the keyboard on a phone in landscape. */
  notes: ReactNode;
  overlay: ReactNode;
  /** Whether keys are ignored. */
  locked?: boolean;
  /** Replaces the default win or loss message. */
  outcome?: string;
  /** Replaces the keyboard once the game is over. It is hidden while the tiles flip. */
  ending: (props: { game: Game; hidden: boolean; direction: Direction }) => ReactNode;
  /** What Enter does at the ending. */
  onEnter?: () => void;
}

/** The board, with its status line and its keyboard. */
export function PlayArea({ shell, notes, overlay, locked, outcome, ending, onEnter }: Props) {
  const { state, contents, settings, main, dispatch, open } = shell;
  const { board, catalog } = state;

  // The game is `over` as soon as the server says so, but `finished` only once its tiles have flipped.
  const revealed = useRevealedBoard(board, main);
  const over = finishedGame(board);
  const finished = over && finishedGame(revealed);

  const press = (key: string) => locked || dispatch({ type: "key", key });
  usePhysicalKeys(press);
  useEnterAfterPause(finished ? onEnter : undefined);

  // While the game loads, show the keyboard of the expected language.
  const alphabet = findLanguage(shapeOf(state).language, catalog) ?? alphabetOf(contents, catalog);
  const { direction } = alphabet;

  return (
    <main ref={main} className={finished ? "ended" : undefined} tabIndex={-1}>
      <div className="notes">{notes}</div>
      <BoardArea state={state} direction={direction} onNewGame={() => open({ kind: "newPractice" })}>
        {overlay}
      </BoardArea>
      <div className="controls">
        <StatusLine state={state} finished={finished} outcome={outcome}>
          {offersHints(revealed) && (
            <HintBar
              hint={hasUnsent(state.input) ? null : state.hint}
              onAsk={() => dispatch({ type: "askForHint" })}
              onUse={(word) => dispatch({ type: "fillRow", word })}
            />
          )}
        </StatusLine>
        {board.kind !== "missing" && (
          <Keyboard
            letterRows={arrangeLetters(alphabet.keyboard_rows, settings.keyboardLayout)}
            direction={direction}
            known={contents?.keyboard ?? {}}
            shown={isLoaded(revealed) ? contentsOf(revealed).keyboard : {}}
            onKey={press}
          />
        )}
        {over && ending({ game: over, hidden: !finished, direction })}
      </div>
    </main>
  );
}
