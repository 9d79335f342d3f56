import { isUntouched, type Source } from "../features/game/play/state";
import { languageOf } from "../features/game/rules";
import { text } from "../text";
import { Confirm } from "../ui/Dialog";
import { LazyDialog } from "./LazyDialog";
import { MenuDialog, type MenuItem } from "./MenuDialog";
import type { Shell } from "./useShell";

export type DialogName = "help" | "statistics" | "settings" | "menu" | "giveUp" | MenuItem;

interface Props {
  name: DialogName;
  shell: Shell;
  /** Opens another dialog in place of this one, or none. */
  onChange: (name: DialogName | null) => void;
}

/** Shows the dialog that the header or the menu has opened, and connects it to the rest of the page. */
export function DialogHost({ name, shell, onChange }: Props) {
  const { state, contents, settings } = shell;
  const { offer } = state;
  const language = languageOf(settings, offer);
  const inPlay = contents?.status === "incomplete";
  const close = () => onChange(null);

  function closeAndOpen(source: Source) {
    close();
    shell.open(source);
  }

  function chooseFromMenu(item: MenuItem) {
    // The player can return to a puzzle, so only leaving an unfinished practice game needs a question.
    const needsQuestion = inPlay && !contents.puzzle_id;
    if (item === "newGame" && !needsQuestion) closeAndOpen({ kind: "newPractice" });
    else onChange(item);
  }

  function playerDeleted() {
    close();
    shell.changePlayer();
  }

  const openPuzzle = (id: string) => closeAndOpen({ kind: "puzzle", id });
  const openGame = (id: string) => closeAndOpen({ kind: "game", id });

  if (name === "menu") return <MenuDialog onChoose={chooseFromMenu} onClose={close} />;
  if (name === "newGame") {
    return (
      <Confirm title={text.newGame.title} action={text.newGame.confirm} onConfirm={() => shell.open({ kind: "newPractice" })} onClose={close}>
        {text.newGame.body}
      </Confirm>
    );
  }
  if (name === "giveUp") {
    return (
      <Confirm title={text.settings.giveUpTitle} action={text.settings.giveUp} onConfirm={() => shell.dispatch({ type: "giveUp" })} onClose={close}>
        {text.settings.giveUpBody}
      </Confirm>
    );
  }

  return (
    <LazyDialog title={text[name].label} onClose={close}>
      {(dialogs) => {
        switch (name) {
          case "help":
            return <dialogs.HelpDialog onClose={close} />;
          case "statistics":
            return <dialogs.StatisticsDialog language={language} onClose={close} />;
          case "archive":
            return <dialogs.ArchiveDialog language={language} onOpenPuzzle={openPuzzle} onClose={close} />;
          case "challenge":
            return offer && <dialogs.ChallengeDialog rules={settings} offer={offer} onOpenPuzzle={openPuzzle} onClose={close} />;
          case "pastGames":
            return <dialogs.PastGamesDialog onOpenGame={openGame} onClose={close} />;
          case "player":
            return <dialogs.PlayerDialog onDeleted={playerDeleted} onClose={close} />;
          case "settings":
            return (
              <dialogs.SettingsDialog
                settings={settings}
                offer={offer}
                untouchedBoard={isUntouched(state) ? contents : null}
                onChange={shell.changeSettings}
                onGiveUp={inPlay ? () => onChange("giveUp") : undefined}
                onClose={close}
              />
            );
        }
      }}
    </LazyDialog>
  );
}
