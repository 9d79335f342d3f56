import { boardId, isLoaded } from "@fivesix/client";
import { useEffect, useState } from "react";
import { ChallengeDialog } from "../features/challenges/ChallengeDialog";
import { ArchiveDialog } from "../features/daily/ArchiveDialog";
import { languageOf } from "../features/game/rules";
import { isPristine, type Selection } from "../features/game/selection";
import { GroupsDialog } from "../features/groups/GroupsDialog";
import { HelpDialog } from "../features/help/HelpDialog";
import { ListsDialog } from "../features/lists/ListsDialog";
import { NamePrompt } from "../features/player/NamePrompt";
import { PlayerDialog } from "../features/player/PlayerDialog";
import { SignInDialog } from "../features/player/SignInDialog";
import { NewRaceDialog } from "../features/races/NewRaceDialog";
import { SettingsDialog } from "../features/settings/SettingsDialog";
import { PastGamesDialog } from "../features/statistics/PastGamesDialog";
import { StatisticsDialog } from "../features/statistics/StatisticsDialog";
import { common } from "../text/common";
import { ConfirmDialog } from "../ui/Dialog";
import { MenuDialog, type MenuItem } from "./MenuDialog";
import { selectionOfDate } from "./url";
import type { Shell } from "./useShell";
import { text } from "messages:game/app";

export type DialogName = "help" | "statistics" | "settings" | "menu" | "signIn" | MenuItem;

interface Props {
  name: DialogName;
  shell: Shell;
  /** Opens another dialog in place of this one, or none. */
  onChange: (name: DialogName | null) => void;
}

/** Shows the dialog that the header or the menu has opened, and connects it to the rest of the page. */
export function DialogHost({ name, shell, onChange }: Props) {
  const { state, selected, contents, settings } = shell;
  const { catalog } = state;
  const language = languageOf(settings, catalog);
  const inPlay = contents?.status === "incomplete";
  const inRace = selected?.kind === "race";
  const close = () => onChange(null);

  // Close the "give up" dialog if its game ends or is replaced, as at midnight or at the end of a race.
  const shownId = isLoaded(state.board) && boardId(state.board);
  const [askedId] = useState(shownId);
  const isOutdated = name === "giveUp" && (shownId !== askedId || !inPlay);
  useEffect(() => {
    if (isOutdated) onChange(null);
  }, [isOutdated, onChange]);

  function closeAndOpen(next: Selection) {
    close();
    shell.open(next);
  }

  function chooseFromMenu(item: MenuItem) {
    // The player can return to a puzzle, so only leaving an unfinished practice game needs a confirmation.
    const needsQuestion = inPlay && !contents.puzzle_id;
    if (item === "newGame" && !needsQuestion) closeAndOpen({ kind: "newPractice" });
    else onChange(item);
  }

  const openPuzzle = (id: string) => closeAndOpen({ kind: "puzzle", id });
  const openDate = (date: string, language: string) => closeAndOpen(selectionOfDate(date, language));
  const openRace = (id: string) => closeAndOpen({ kind: "race", id });
  const openGame = (id: string) => closeAndOpen({ kind: "game", id });

  if (name === "menu") return <MenuDialog canGiveUp={inPlay} onChoose={chooseFromMenu} onClose={close} />;
  if (name === "newGame") {
    return (
      <ConfirmDialog title={text().newGame.title} confirmLabel={text().newGame.confirm} onConfirm={() => shell.open({ kind: "newPractice" })} onClose={close}>
        {text().newGame.body}
      </ConfirmDialog>
    );
  }
  if (name === "giveUp") {
    return (
      <ConfirmDialog
        title={inRace ? text().giveUp.raceTitle : text().giveUp.title}
        confirmLabel={common().titles.giveUp}
        onConfirm={() => shell.game.giveUp()}
        onClose={close}
      >
        {text().giveUp.body}
      </ConfirmDialog>
    );
  }

  switch (name) {
    case "help":
      return <HelpDialog onOpenSettings={() => onChange("settings")} onClose={close} />;
    case "statistics":
      return <StatisticsDialog language={language} catalog={catalog} onClose={close} />;
    case "archive":
      return <ArchiveDialog language={language} catalog={catalog} onOpenDate={openDate} onClose={close} />;
    case "groups":
      return <GroupsDialog catalog={catalog} language={language} onPlayDaily={(language) => closeAndOpen({ kind: "daily", language })} onClose={close} />;
    case "challenge":
      return <ChallengeDialog rules={settings} catalog={catalog} namePrompt={<NamePrompt shownIn="challenge" />} onOpenPuzzle={openPuzzle} onClose={close} />;
    case "race":
      return <NewRaceDialog rules={settings} catalog={catalog} onCreated={openRace} onClose={close} />;
    case "lists":
      return <ListsDialog rules={settings} catalog={catalog} onPlay={(code) => closeAndOpen({ kind: "list", code })} onRace={openRace} onClose={close} />;
    case "pastGames":
      return <PastGamesDialog catalog={catalog} onOpenGame={openGame} onClose={close} />;
    case "player":
      return <PlayerDialog onClose={close} />;
    case "signIn":
      return <SignInDialog onClose={close} />;
    case "settings":
      return (
        <SettingsDialog
          settings={settings}
          catalog={catalog}
          board={contents}
          pristine={isPristine(state, selected) || state.board.kind === "unbegun"}
          onChange={shell.changeSettings}
          onClose={close}
        />
      );
  }
}
