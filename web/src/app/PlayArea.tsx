import type { ReactNode } from "react";
import type { Direction, Game } from "../api/types";
import { useEnterAfterPause } from "../features/ending/useEnterAfterPause";
import { contentsOf, isFilled, isInPlay, type Board } from "../features/game/board/board";
import { Stage } from "../features/game/board/Stage";
import { useTurnedBoard } from "../features/game/board/useTurnedBoard";
import { alphabetOf } from "../features/game/keyboard/alphabet";
import { Keyboard } from "../features/game/keyboard/Keyboard";
import { arrangeLetters } from "../features/game/keyboard/layout";
import { usePhysicalKeys } from "../features/game/keyboard/usePhysicalKeys";
import { isUnsent } from "../features/game/play/input";
import { shapeOf } from "../features/game/play/state";
import { languageNamed } from "../features/game/rules";
import { StatusLine } from "../features/game/StatusLine";
import { HintBar } from "../features/hints/HintBar";
import type { Shell } from "./useShell";

const finishedGame = (board: Board) => (board.kind === "game" && board.game.status !== "incomplete" ? board.game : null);

const offersHints = (board: Board) => isInPlay(board) && (board.kind === "game" ? board.game : board.puzzle).hints !== false;

interface Props {
  shell: Shell;
  /** What stands above the board, or above the keyboard on a phone that is on its side. */
  notes: ReactNode;
  /** What lies over the board. */
  overlay: ReactNode;
  /** Whether keys are ignored. */
  locked?: boolean;
  /** What to call the end of the game, in place of the usual words. */
  outcome?: string;
  /** What takes the keyboard's place once the game is over. It is hidden while the tiles turn. */
  ending: (props: { game: Game; hidden: boolean; direction: Direction }) => ReactNode;
  /** What Enter does at the ending. */
  onEnter?: () => void;
}

/** The board, with its status line and its keyboard. */
export function PlayArea({ shell, notes, overlay, locked, outcome, ending, onEnter }: Props) {
  const { state, contents, settings, main, dispatch, open } = shell;
  const { board, offer } = state;

  // A game is over as soon as the server says so, but the player sees it finished only when its tiles have turned.
  const turned = useTurnedBoard(board, main);
  const over = finishedGame(board);
  const finished = over && finishedGame(turned);

  const press = (key: string) => locked || dispatch({ type: "key", key });
  usePhysicalKeys(press);
  useEnterAfterPause(finished ? onEnter : undefined);

  // Until a game arrives, the keyboard is drawn for the one that is expected.
  const alphabet = languageNamed(shapeOf(state).language, offer) ?? alphabetOf(contents, offer);
  const { direction } = alphabet;

  return (
    <main ref={main} className={finished ? "ended" : undefined} tabIndex={-1}>
      <div className="notes">{notes}</div>
      <Stage state={state} direction={direction} onNewGame={() => open({ kind: "newPractice" })}>
        {overlay}
      </Stage>
      <div className="controls">
        <StatusLine state={state} finished={finished} outcome={outcome}>
          {offersHints(turned) && (
            <HintBar hint={isUnsent(state.input) ? null : state.hint} onAsk={() => dispatch({ type: "askForHint" })} onUse={(word) => dispatch({ type: "fillRow", word })} />
          )}
        </StatusLine>
        {board.kind !== "missing" && (
          <Keyboard
            letterRows={arrangeLetters(alphabet.keyboard_rows, settings.keyboardLayout)}
            direction={direction}
            known={contents?.keyboard ?? {}}
            shown={isFilled(turned) ? contentsOf(turned).keyboard : {}}
            onKey={press}
          />
        )}
        {over && ending({ game: over, hidden: !finished, direction })}
      </div>
    </main>
  );
}
