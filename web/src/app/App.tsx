import { useRef, useState } from "react";
import { isInPlay } from "../features/game/board/board";
import { Stage } from "../features/game/board/Stage";
import { alphabetOf } from "../features/game/keyboard/alphabet";
import { Keyboard } from "../features/game/keyboard/Keyboard";
import { usePhysicalKeys } from "../features/game/keyboard/usePhysicalKeys";
import type { Play } from "../features/game/play/runner";
import { isChosenByPage, isUntouched } from "../features/game/play/state";
import { nearestOnOffer } from "../features/game/rules";
import { StatusLine } from "../features/game/StatusLine";
import { HintBar } from "../features/hints/HintBar";
import { PlayerNews } from "../features/player/PlayerNews";
import { localDate } from "../lib/dates";
import { useTabReturn } from "../ui/useTabReturn";
import { DialogHost, type DialogName } from "./DialogHost";
import { Ending } from "./Ending";
import { Header } from "./Header";
import { ModeSwitch } from "./ModeSwitch";
import { useShell } from "./useShell";
import "./app.css";

export function App({ play }: { play: Play }) {
  const main = useRef<HTMLElement>(null);
  const shell = useShell(play, main);
  const { state, contents, settings, dispatch, open } = shell;
  const { board, offer } = state;
  const [dialog, setDialog] = useState<DialogName | null>(null);

  const press = (key: string) => dispatch({ type: "key", key });
  const openDaily = () => open({ kind: "daily" });
  const startPractice = () => open({ kind: "newPractice" });
  usePhysicalKeys(press);

  // A player who returns to yesterday's unstarted daily gets today's, because playing the old one could cost a streak.
  useTabReturn(() => {
    const outdated = contents?.puzzle_date && contents.puzzle_date < localDate();
    if (outdated && isUntouched(state) && isChosenByPage(state)) openDaily();
  });

  // Until a game arrives, the board and the keyboard are drawn for the one that the settings ask for.
  const expected = offer ? nearestOnOffer(settings, offer) : { ...settings, language: undefined };
  const alphabet = (!contents && expected.language) || alphabetOf(contents, offer);

  return (
    <>
      <Header onOpen={setDialog} />
      <main ref={main} tabIndex={-1}>
        <ModeSwitch contents={contents} offer={offer} onDaily={openDaily} onPractice={() => open({ kind: "practice" })} />
        <PlayerNews onSwitch={shell.changePlayer} />
        <Stage state={state} expectedSize={expected} direction={alphabet.direction} onNewGame={startPractice} />
        <StatusLine state={state}>
          {isInPlay(board) && (
            <HintBar hint={state.hint} onAsk={() => dispatch({ type: "askForHint" })} onUse={(word) => dispatch({ type: "fillRow", word })} />
          )}
          {board.kind === "game" && board.game.status !== "incomplete" && (
            <Ending
              game={board.game}
              direction={alphabet.direction}
              chosenByPage={isChosenByPage(state)}
              highContrast={settings.highContrast}
              onPlayAgain={startPractice}
              onNewWord={openDaily}
            />
          )}
        </StatusLine>
        {board.kind !== "missing" && (
          <Keyboard letterRows={alphabet.keyboard_rows} direction={alphabet.direction} known={contents?.keyboard ?? {}} onKey={press} />
        )}
      </main>
      {dialog && <DialogHost key={dialog} name={dialog} shell={shell} onChange={setDialog} />}
    </>
  );
}
