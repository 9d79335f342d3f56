import { useEffect, useState } from "react";
import { boardId, isFilled } from "../features/game/board/board";
import { isUntouched, type Source } from "../features/game/play/state";
import { languageOf } from "../features/game/rules";
import { common } from "../text/common";
import { Confirm } from "../ui/Dialog";
import { sourceOfDate } from "./address";
import { LazyDialog } from "./LazyDialog";
import { MenuDialog, type MenuItem } from "./MenuDialog";
import { text } from "./text";
import type { Shell } from "./useShell";

export type DialogName = "help" | "statistics" | "settings" | "menu" | "signIn" | MenuItem;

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

  // The board can change under a dialog, as at midnight, and the question about giving up was for the old one.
  const shownId = isFilled(state.board) && boardId(state.board);
  const [askedId] = useState(shownId);
  const isOutdated = name === "giveUp" && shownId !== askedId;
  useEffect(() => {
    if (isOutdated) onChange(null);
  }, [isOutdated, onChange]);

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

  const openPuzzle = (id: string) => closeAndOpen({ kind: "puzzle", id });
  const openDate = (date: string, language: string) => closeAndOpen(sourceOfDate(date, language));
  const openGame = (id: string) => closeAndOpen({ kind: "game", id });

  if (name === "menu") return <MenuDialog canGiveUp={inPlay} onChoose={chooseFromMenu} onClose={close} />;
  if (name === "newGame") {
    return (
      <Confirm title={text().newGame.title} action={text().newGame.confirm} onConfirm={() => shell.open({ kind: "newPractice" })} onClose={close}>
        {text().newGame.body}
      </Confirm>
    );
  }
  if (name === "giveUp") {
    return (
      <Confirm title={text().giveUp.title} action={common().titles.giveUp} onConfirm={() => shell.dispatch({ type: "giveUp" })} onClose={close}>
        {text().giveUp.body}
      </Confirm>
    );
  }

  return (
    <LazyDialog title={common().titles[name === "signIn" ? "player" : name]} onClose={close}>
      {(dialogs) => {
        switch (name) {
          case "help":
            return <dialogs.HelpDialog onOpenSettings={() => onChange("settings")} onClose={close} />;
          case "statistics":
            return <dialogs.StatisticsDialog language={language} offer={offer} onClose={close} />;
          case "archive":
            return <dialogs.ArchiveDialog language={language} offer={offer} onOpenDate={openDate} onClose={close} />;
          case "challenge":
            return (
              <dialogs.ChallengeDialog
                rules={settings}
                offer={offer}
                namePrompt={<dialogs.NamePrompt shownIn="challenge" />}
                onOpenPuzzle={openPuzzle}
                onClose={close}
              />
            );
          case "pastGames":
            return <dialogs.PastGamesDialog offer={offer} onOpenGame={openGame} onClose={close} />;
          case "player":
            return <dialogs.PlayerDialog onClose={close} />;
          case "signIn":
            return <dialogs.SignInDialog onClose={close} />;
          case "settings":
            return (
              <dialogs.SettingsDialog
                settings={settings}
                offer={offer}
                board={contents}
                untouched={isUntouched(state) || state.board.kind === "unbegun"}
                onChange={shell.changeSettings}
                onClose={close}
              />
            );
        }
      }}
    </LazyDialog>
  );
}
