import { useEffect, useState } from "react";
import { isAutoSelected } from "../features/game/selection";
import { Welcome } from "../features/help/Welcome";
import { practisedList } from "../lib/playerLists";
import { common } from "../text/common";
import { redirectGameToRace } from "./board";
import type { DialogName } from "./DialogHost";
import { Header } from "./Header";
import { Lazy, LazyDialog } from "./Lazy";
import { ModeSwitch } from "./ModeSwitch";
import { PlayArea } from "./PlayArea";
import { closeGroup } from "./shownGroup";
import { ShownGroupDialog } from "./ShownGroupDialog";
import { useShell } from "./useShell";
import "./app.css";

export function App() {
  const shell = useShell();
  const { state, selected, contents, settings, open } = shell;
  const { board, catalog } = state;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  useEffect(() => redirectGameToRace(), [board]);

  const openDaily = () => open({ kind: "daily" });
  const resumePractice = () => open({ kind: "practice" });
  const list = practisedList(board);

  function playAgain() {
    // After a daily or a challenge, resume any unfinished practice game.
    if (contents?.puzzle_id) resumePractice();
    else open(list ? { kind: "list", code: list } : { kind: "newPractice" });
  }

  function closeDialogs() {
    setDialog(null);
    closeGroup();
  }

  const wonDaily = board.kind === "game" && board.game.status === "win" && board.game.puzzle_date ? board.game : null;
  const playerBanner = <Lazy>{({ PlayerBanner }) => <PlayerBanner onSignIn={() => setDialog("signIn")} />}</Lazy>;
  const ordinaryGame = (
    <PlayArea
      shell={shell}
      notes={
        <>
          {playerBanner}
          {selected?.kind !== "race" && <Lazy>{({ BackToRace }) => <BackToRace onOpen={(id) => open({ kind: "race", id })} />}</Lazy>}
          <Lazy>{({ ChallengeNote }) => <ChallengeNote board={board} catalog={catalog} />}</Lazy>
        </>
      }
      progress={list && board.kind === "game" && <Lazy>{({ ListProgress }) => <ListProgress game={board.game} />}</Lazy>}
      overlay={
        <>
          <Welcome state={state} onSignIn={() => setDialog("signIn")} />
          {list && <Lazy>{({ NameCard }) => <NameCard key={state.opened?.key} state={state} />}</Lazy>}
          {wonDaily && <Lazy>{({ RecoveryOffer }) => <RecoveryOffer game={wonDaily} />}</Lazy>}
        </>
      }
      onEnter={playAgain}
      ending={(ending) => (
        <Lazy renderFallback={(fallback) => !ending.hidden && <div className="ending stand-in">{fallback}</div>}>
          {({ Ending }) => (
            <Ending
              key={ending.game.id}
              {...ending}
              autoSelected={isAutoSelected(selected)}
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
        <ModeSwitch state={state} inRace={selected?.kind === "race"} onDaily={openDaily} onPractice={resumePractice} />
      </Header>
      {selected?.kind === "race" ? (
        <Lazy renderFallback={(fallback) => <main className="stand-in">{fallback}</main>}>
          {({ RaceScreen }) => (
            <RaceScreen
              key={selected.id}
              selected={selected}
              shell={shell}
              playerBanner={playerBanner}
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
