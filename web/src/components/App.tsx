import { useRef, useState, useSyncExternalStore } from "react";
import { alphabetOf } from "../game/alphabet";
import { isUntouched, type Play } from "../game/play";
import { nearestOnOffer } from "../game/rules";
import { applyAppearance, savedSettings, type Settings } from "../settings";
import { text } from "../text";
import { BlankBoard, Board } from "./Board";
import { Confirm } from "./Dialog";
import { Header } from "./Header";
import { HelpDialog } from "./HelpDialog";
import { Keyboard } from "./Keyboard";
import { SettingsDialog } from "./SettingsDialog";
import { Status } from "./Status";
import { usePhysicalKeys } from "./usePhysicalKeys";

export function App({ play, initialSettings }: { play: Play; initialSettings: Settings }) {
  const state = useSyncExternalStore(play.subscribe, play.getState);
  const [settings, setSettings] = useState(initialSettings);
  const [dialog, setDialog] = useState<"help" | "settings" | "newGame" | "giveUp" | null>(null);
  const main = useRef<HTMLElement>(null);
  usePhysicalKeys(play.press);

  const { game, offer } = state;
  const coming = offer ? nearestOnOffer(settings, offer) : { ...settings, language: undefined };
  const alphabet = (!game && coming.language) || alphabetOf(game, offer);
  const inPlay = game?.status === "incomplete";
  const close = () => setDialog(null);

  function startGame(rules = settings, typed: string[] = []) {
    // Without this, a reload would return to the linked game.
    history.replaceState(null, "", location.pathname);
    play.start(rules, typed);
    // The button that asked is about to go, and would take the focus with it.
    main.current?.focus();
  }

  function changeSettings(change: Partial<Settings>) {
    const next = { ...settings, ...change };
    setSettings(next);
    savedSettings.write(next);
    applyAppearance(next);
    if ("theme" in change || "highContrast" in change || !isUntouched(state)) return;
    // Typed letters may not suit another alphabet or length.
    startGame(next, "language" in change || "wordLength" in change ? [] : state.typed);
  }

  return (
    <>
      <Header
        game={game}
        onHelp={() => setDialog("help")}
        onSettings={() => setDialog("settings")}
        onNewGame={() => (inPlay ? setDialog("newGame") : startGame())}
      />
      <main ref={main} tabIndex={-1}>
        <div className="stage">
          {game && <Board key={game.id} game={game} state={state} />}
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
        <Status state={state} onPlayAgain={() => startGame()} />
        {!state.missing && <Keyboard letterRows={alphabet.keyboard_rows} known={game?.keyboard ?? {}} onKey={play.press} />}
      </main>

      {dialog === "help" && <HelpDialog onClose={close} />}
      {dialog === "settings" && (
        <SettingsDialog
          settings={settings}
          offer={offer}
          rulesApplyNow={isUntouched(state)}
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
