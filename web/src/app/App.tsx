import { useRef, useState } from "react";
import { useEnterAfterPause } from "../features/ending/useEnterAfterPause";
import { contentsOf, isFilled, isInPlay, type Board } from "../features/game/board/board";
import { Stage } from "../features/game/board/Stage";
import { useTurnedBoard } from "../features/game/board/useTurnedBoard";
import { alphabetOf } from "../features/game/keyboard/alphabet";
import { Keyboard } from "../features/game/keyboard/Keyboard";
import { arrangeLetters } from "../features/game/keyboard/layout";
import { usePhysicalKeys } from "../features/game/keyboard/usePhysicalKeys";
import { isUnsent } from "../features/game/play/input";
import type { Play } from "../features/game/play/runner";
import { isChosenByPage, shapeOf } from "../features/game/play/state";
import { languageNamed } from "../features/game/rules";
import { StatusLine } from "../features/game/StatusLine";
import { Welcome } from "../features/help/Welcome";
import { HintBar } from "../features/hints/HintBar";
import { common } from "../text/common";
import type { DialogName } from "./DialogHost";
import { Header } from "./Header";
import { Lazy, LazyDialog } from "./Lazy";
import { ModeSwitch } from "./ModeSwitch";
import { ShownGroupDialog } from "./ShownGroupDialog";
import { useShell } from "./useShell";
import "./app.css";

const finishedGame = (board: Board) => (board.kind === "game" && board.game.status !== "incomplete" ? board.game : null);

const offersHints = (board: Board) => isInPlay(board) && (board.kind === "game" ? board.game : board.puzzle).hints !== false;

export function App({ play }: { play: Play }) {
  const main = useRef<HTMLElement>(null);
  const shell = useShell(play, main);
  const { state, contents, settings, dispatch, open } = shell;
  const { board, offer } = state;
  const [dialog, setDialog] = useState<DialogName | null>(null);

  // A game is over as soon as the server says so, but the player sees it finished only when its tiles have turned.
  const turned = useTurnedBoard(board, main);
  const over = finishedGame(board);
  const finished = over && finishedGame(turned);

  const press = (key: string) => dispatch({ type: "key", key });
  const openDaily = () => open({ kind: "daily" });
  const startPractice = () => open({ kind: "newPractice" });
  const resumePractice = () => open({ kind: "practice" });
  // After a puzzle, a practice game that was left unfinished is taken up again.
  const playAgain = contents?.puzzle_id ? resumePractice : startPractice;
  usePhysicalKeys(press);
  useEnterAfterPause(finished ? playAgain : undefined);

  // Until a game arrives, the keyboard is drawn for the one that is expected.
  const alphabet = languageNamed(shapeOf(state).language, offer) ?? alphabetOf(contents, offer);

  return (
    <>
      <Header onOpen={setDialog}>
        <ModeSwitch state={state} onDaily={openDaily} onPractice={resumePractice} />
      </Header>
      <main ref={main} className={finished ? "ended" : undefined} tabIndex={-1}>
        <div className="notes">
          <Lazy>
            {({ PlayerNews, ChallengeNote }) => (
              <>
                <PlayerNews onSignIn={() => setDialog("signIn")} />
                <ChallengeNote board={board} offer={offer} />
              </>
            )}
          </Lazy>
        </div>
        <Stage state={state} direction={alphabet.direction} onNewGame={startPractice}>
          <Welcome state={state} />
        </Stage>
        <div className="controls">
          <StatusLine state={state} finished={finished}>
            {offersHints(turned) && (
              <HintBar hint={isUnsent(state.input) ? null : state.hint} onAsk={() => dispatch({ type: "askForHint" })} onUse={(word) => dispatch({ type: "fillRow", word })} />
            )}
          </StatusLine>
          {board.kind !== "missing" && (
            <Keyboard
              letterRows={arrangeLetters(alphabet.keyboard_rows, settings.keyboardLayout)}
              direction={alphabet.direction}
              known={contents?.keyboard ?? {}}
              shown={isFilled(turned) ? contentsOf(turned).keyboard : {}}
              onKey={press}
            />
          )}
          {over && (
            <Lazy frame={(standIn) => finished && <div className="ending stand-in">{standIn}</div>}>
              {({ Ending }) => (
                <Ending
                  key={over.id}
                  game={over}
                  hidden={!finished}
                  direction={alphabet.direction}
                  chosenByPage={isChosenByPage(state)}
                  highContrast={settings.highContrast}
                  onPlayAgain={playAgain}
                  onNewWord={openDaily}
                />
              )}
            </Lazy>
          )}
        </div>
      </main>
      <ShownGroupDialog shell={shell} />
      {dialog && (
        <LazyDialog key={dialog} title={common().titles[dialog === "signIn" ? "player" : dialog]} onClose={() => setDialog(null)}>
          {({ DialogHost }) => <DialogHost name={dialog} shell={shell} onChange={setDialog} />}
        </LazyDialog>
      )}
    </>
  );
}
