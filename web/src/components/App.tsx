import { useRef, useState, useSyncExternalStore } from "react";
import { alphabetOf } from "../game/alphabet";
import { localDate } from "../game/dates";
import { isUntouched, type Play } from "../game/play";
import { languageOf, nearestOnOffer } from "../game/rules";
import { boardId } from "../game/sources";
import { applyAppearance, savedSettings, type Settings } from "../settings";
import { text } from "../text";
import { ArchiveDialog } from "./ArchiveDialog";
import { BlankBoard, Board } from "./Board";
import { ChallengeDialog } from "./ChallengeDialog";
import { Confirm } from "./Dialog";
import { Ending } from "./Ending";
import { Header } from "./Header";
import { HelpDialog } from "./HelpDialog";
import { HintBar } from "./HintBar";
import { Keyboard } from "./Keyboard";
import { MenuDialog, type MenuItem } from "./MenuDialog";
import { Modes } from "./Modes";
import { PastGamesDialog } from "./PastGamesDialog";
import { PlayerDialog } from "./PlayerDialog";
import { PlayerNews } from "./PlayerNews";
import { SettingsDialog } from "./SettingsDialog";
import { StatisticsDialog } from "./StatisticsDialog";
import { Status } from "./Status";
import { usePhysicalKeys } from "./usePhysicalKeys";
import { useReturn } from "./useReturn";

type DialogName = "help" | "statistics" | "settings" | "menu" | "giveUp" | MenuItem;

export function App({ play, initialSettings }: { play: Play; initialSettings: Settings }) {
  const state = useSyncExternalStore(play.subscribe, play.getState);
  const [settings, setSettings] = useState(initialSettings);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const main = useRef<HTMLElement>(null);
  usePhysicalKeys(play.press);

  const { game, offer } = state;
  const coming = offer ? nearestOnOffer(settings, offer) : { ...settings, language: undefined };
  const alphabet = (!game && coming.language) || alphabetOf(game, offer);
  const language = languageOf(settings, offer);
  const inPlay = game?.status === "incomplete";
  const untouched = isUntouched(state);
  const close = () => setDialog(null);

  // Playing yesterday's unstarted daily by mistake could cost a streak.
  useReturn(() => {
    if (untouched && state.drawn && game?.puzzle_date && game.puzzle_date < localDate()) openDaily();
  });

  /** Prepares for another game, whose link has this query. */
  function leave(query = "") {
    // Without this, a reload would return to the game that is being left.
    history.replaceState(null, "", location.pathname + query);
    // The button that asked may be about to go, and would take the focus with it.
    main.current?.focus();
  }

  function startGame(rules = settings, typed: string[] = []) {
    leave();
    play.start(rules, typed);
  }

  function openDaily(rules = settings) {
    leave();
    play.openDaily(rules);
  }

  function openPractice() {
    leave();
    play.openPractice(settings);
  }

  function openLink(query: string) {
    close();
    leave(query);
    play.open(query, settings);
  }

  function changePlayer() {
    play.forget();
    openLink("");
  }

  function chooseFromMenu(item: MenuItem) {
    // A puzzle can be returned to, so leaving one needs no question.
    if (item !== "newGame" || (inPlay && !game.puzzle_id)) return setDialog(item);
    close();
    startGame();
  }

  function changeSettings(change: Partial<Settings>) {
    const next = { ...settings, ...change };
    setSettings(next);
    savedSettings.write(next);
    applyAppearance(next);
    if ("theme" in change || "highContrast" in change) return;
    if (game?.puzzle_id) {
      if (change.difficulty && untouched) play.pickDifficulty(change.difficulty);
      if (change.language && state.drawn && !state.pending) openDaily(next);
    } else if (untouched) {
      // Typed letters may not suit another alphabet or length.
      startGame(next, "language" in change || "wordLength" in change ? [] : state.typed);
    } else if (!game && state.drawn) {
      play.reopen(next);
    }
  }

  return (
    <>
      <Header onOpen={setDialog} />
      <main ref={main} tabIndex={-1}>
        <Modes game={game} onDaily={() => openDaily()} onPractice={openPractice} />
        <PlayerNews onSwitch={changePlayer} />
        <div className="stage">
          {game && <Board key={boardId(game)} game={game} state={state} />}
          {!game && !state.missing && <BlankBoard columns={coming.wordLength} rows={coming.maxAttempts} />}
          {state.missing && (
            <div className="missing">
              <div role="alert">
                <h2>{text.missing.title}</h2>
                <p>{text.missing.body}</p>
              </div>
              <button className="button primary" onClick={() => startGame()}>
                {text.newGame.confirm}
              </button>
            </div>
          )}
        </div>
        <Status state={state}>
          {inPlay && <HintBar hint={state.hint} onAsk={() => play.askForHint()} onUse={(word) => play.fillRow(word)} />}
          {game && !inPlay && (
            <Ending
              game={game}
              drawn={state.drawn}
              highContrast={settings.highContrast}
              onPlayAgain={() => startGame()}
              onNewWord={() => openDaily()}
            />
          )}
        </Status>
        {!state.missing && <Keyboard letterRows={alphabet.keyboard_rows} known={game?.keyboard ?? {}} onKey={play.press} />}
      </main>

      {dialog === "help" && <HelpDialog onClose={close} />}
      {dialog === "statistics" && <StatisticsDialog language={language} onClose={close} />}
      {dialog === "menu" && <MenuDialog onChoose={chooseFromMenu} onClose={close} />}
      {dialog === "archive" && <ArchiveDialog language={language} onOpen={openLink} onClose={close} />}
      {dialog === "challenge" && offer && <ChallengeDialog rules={settings} offer={offer} onOpen={openLink} onClose={close} />}
      {dialog === "pastGames" && <PastGamesDialog onOpen={openLink} onClose={close} />}
      {dialog === "player" && <PlayerDialog onDeleted={changePlayer} onClose={close} />}
      {dialog === "settings" && (
        <SettingsDialog
          settings={untouched && game?.puzzle_id ? { ...settings, difficulty: game.difficulty } : settings}
          offer={offer}
          note={!untouched ? "appliesNext" : game?.puzzle_id ? "appliesToPuzzle" : "appliesNow"}
          onChange={changeSettings}
          onGiveUp={inPlay ? () => setDialog("giveUp") : undefined}
          onClose={close}
        />
      )}
      {dialog === "newGame" && (
        <Confirm title={text.newGame.title} action={text.newGame.confirm} onConfirm={() => startGame()} onClose={close}>
          {text.newGame.body}
        </Confirm>
      )}
      {dialog === "giveUp" && (
        <Confirm title={text.settings.giveUpTitle} action={text.settings.giveUp} onConfirm={() => play.giveUp()} onClose={close}>
          {text.settings.giveUpBody}
        </Confirm>
      )}
    </>
  );
}
