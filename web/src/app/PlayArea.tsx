import { contentsOf, hasUnsent, isFivesixError, isInPlay, isLoaded, type Board, type Direction, type Game } from "@fivesix/client";
import { boardsOf, Keyboard } from "@fivesix/react";
import type { ReactNode } from "react";
import { useEnterAfterPause } from "../features/ending/useEnterAfterPause";
import { BoardArea } from "../features/game/board/BoardArea";
import { useRevealedBoard } from "../features/game/board/useRevealedBoard";
import { Clue } from "../features/game/Clue";
import { useLabels } from "../features/game/labels";
import { arrangeLetters } from "../features/game/letterOrder";
import { ReportButton } from "../features/game/ReportButton";
import { StatusLine } from "../features/game/StatusLine";
import { HintBar } from "../features/hints/HintBar";
import { ListNote } from "../features/lists/ListNote";
import { isPlayerList } from "../lib/playerLists";
import { play } from "./board";
import type { Shell } from "./useShell";

const finishedGame = (board: Board) => (board.kind === "game" && board.game.status !== "incomplete" ? board.game : null);

const offersHints = (board: Board) => isInPlay(board) && (board.kind === "game" ? board.game : board.puzzle).hints !== false;

interface Props {
  shell: Shell;
  /** Shown above the board, or above the keyboard on a phone in landscape. */
  notes: ReactNode;
  /** How far the player is through a list. */
  progress?: ReactNode;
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
export function PlayArea({ shell, notes, progress, overlay, locked, outcome, ending, onEnter }: Props) {
  const { game, state, settings, main, open } = shell;
  const { board } = state;

  // The game is `over` as soon as the server says so, but `finished` only once its tiles have flipped.
  const revealed = useRevealedBoard(board, main);
  const over = finishedGame(board);
  const finished = over && finishedGame(revealed);

  const revealedBoards = revealed === board ? game.boards : boardsOf({ ...state, board: revealed });
  const labels = useLabels();

  useEnterAfterPause(finished ? onEnter : undefined);

  const { keys, direction } = game.alphabet;
  const language = isLoaded(board) ? contentsOf(board).language : "";
  const refusedWord = isFivesixError(state.notice, "not_valid_word") && state.input.typed.join("");

  // A pupil's misspellings are for the list's author, and not for the editor.
  const report = refusedWord && !isPlayerList(language) && <ReportButton key={refusedWord} language={language} word={refusedWord} reason="missing" />;

  return (
    <main ref={main} className={finished ? "ended" : undefined} data-boards={game.boards.length || undefined} tabIndex={-1}>
      <div className="notes">
        {notes}
        {isPlayerList(language) && <ListNote progress={progress} />}
        <Clue board={board} />
      </div>
      <BoardArea play={play} game={game} revealed={revealedBoards} onNewGame={() => open({ kind: "newPractice" })}>
        {overlay}
      </BoardArea>
      <div className="controls">
        <StatusLine state={state} finished={finished} outcome={outcome} action={report}>
          {offersHints(revealed) && (
            <HintBar hint={hasUnsent(state.input) ? null : state.hint} onAsk={game.askForHint} onUse={game.fillRow} />
          )}
        </StatusLine>
        {board.kind !== "missing" && (
          <Keyboard
            game={locked ? { ...game, press: () => {} } : game}
            labels={labels}
            letterRows={arrangeLetters(keys, settings.keyboardLayout)}
            colours={isLoaded(revealed) ? contentsOf(revealed).keyboard : {}}
            revealed={revealedBoards}
          />
        )}
        {over && ending({ game: over, hidden: !finished, direction })}
      </div>
    </main>
  );
}
