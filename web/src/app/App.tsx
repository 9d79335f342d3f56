import { useEffect, useState } from "react";
import type { Play } from "../features/game/play/runner";
import { isChosenByPage } from "../features/game/play/state";
import { Welcome } from "../features/help/Welcome";
import { common } from "../text/common";
import type { DialogName } from "./DialogHost";
import { Header } from "./Header";
import { openRaceOfGame } from "./keepBoardCurrent";
import { Lazy, LazyDialog } from "./Lazy";
import { ModeSwitch } from "./ModeSwitch";
import { PlayArea } from "./PlayArea";
import { closeGroup } from "./shownGroup";
import { ShownGroupDialog } from "./ShownGroupDialog";
import { useShell } from "./useShell";
import "./app.css";

export function App({ play }: { play: Play }) {
  const shell = useShell(play);
  const { state, contents, settings, open } = shell;
  const { board, offer } = state;
  const source = state.opened?.source;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  useEffect(() => openRaceOfGame(play), [play, board]);

  const openDaily = () => open({ kind: "daily" });
  const resumePractice = () => open({ kind: "practice" });
  // After a puzzle, a practice game that was left unfinished is taken up again.
  const playAgain = contents?.puzzle_id ? resumePractice : () => open({ kind: "newPractice" });

  function closeDialogs() {
    setDialog(null);
    closeGroup();
  }

  const playerNews = <Lazy>{({ PlayerNews }) => <PlayerNews onSignIn={() => setDialog("signIn")} />}</Lazy>;
  const ordinaryGame = (
    <PlayArea
      shell={shell}
      notes={
        <>
          {playerNews}
          {source?.kind !== "race" && <Lazy>{({ BackToRace }) => <BackToRace onOpen={(id) => open({ kind: "race", id })} />}</Lazy>}
          <Lazy>{({ ChallengeNote }) => <ChallengeNote board={board} offer={offer} />}</Lazy>
        </>
      }
      overlay={<Welcome state={state} />}
      onEnter={playAgain}
      ending={(ending) => (
        <Lazy frame={(standIn) => !ending.hidden && <div className="ending stand-in">{standIn}</div>}>
          {({ Ending }) => (
            <Ending
              key={ending.game.id}
              {...ending}
              chosenByPage={isChosenByPage(state)}
              highContrast={settings.highContrast}
              onPlayAgain={playAgain}
              onNewWord={openDaily}
            />
          )}
        </Lazy>
      )}
    />
  );

  return (
    <>
      <Header onOpen={setDialog}>
        <ModeSwitch state={state} onDaily={openDaily} onPractice={resumePractice} />
      </Header>
      {source?.kind === "race" ? (
        <Lazy frame={(standIn) => <main className="stand-in">{standIn}</main>}>
          {({ RaceScreen }) => (
            <RaceScreen
              key={source.id}
              source={source}
              shell={shell}
              playerNews={playerNews}
              ordinaryGame={ordinaryGame}
              onCountdown={closeDialogs}
              onNewRace={() => setDialog("race")}
            />
          )}
        </Lazy>
      ) : (
        ordinaryGame
      )}
      <ShownGroupDialog shell={shell} />
      {dialog && (
        <LazyDialog key={dialog} title={common().titles[dialog === "signIn" ? "player" : dialog]} onClose={() => setDialog(null)}>
          {({ DialogHost }) => <DialogHost name={dialog} shell={shell} onChange={setDialog} />}
        </LazyDialog>
      )}
    </>
  );
}
