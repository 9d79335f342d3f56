import { useEffect, useState } from "react";
import { ChallengeDialog } from "../features/challenges/ChallengeDialog";
import { ArchiveDialog } from "../features/daily/ArchiveDialog";
import { boardId, isFilled } from "../features/game/board/board";
import { isUntouched, type Source } from "../features/game/play/state";
import { languageOf } from "../features/game/rules";
import { GroupsDialog } from "../features/groups/GroupsDialog";
import { HelpDialog } from "../features/help/HelpDialog";
import { NamePrompt } from "../features/player/NamePrompt";
import { PlayerDialog } from "../features/player/PlayerDialog";
import { SignInDialog } from "../features/player/SignInDialog";
import { NewRaceDialog } from "../features/races/NewRaceDialog";
import { SettingsDialog } from "../features/settings/SettingsDialog";
import { PastGamesDialog } from "../features/statistics/PastGamesDialog";
import { StatisticsDialog } from "../features/statistics/StatisticsDialog";
import { common } from "../text/common";
import { Confirm } from "../ui/Dialog";
import { sourceOfDate } from "./address";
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
  const inRace = state.opened?.source.kind === "race";
  const close = () => onChange(null);

  // The board can change under a dialog, as at midnight, and a race can end. The question about giving up was for the old game.
  const shownId = isFilled(state.board) && boardId(state.board);
  const [askedId] = useState(shownId);
  const isOutdated = name === "giveUp" && (shownId !== askedId || !inPlay);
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
      <Confirm title={inRace ? text().giveUp.raceTitle : text().giveUp.title} action={common().titles.giveUp} onConfirm={() => shell.dispatch({ type: "giveUp" })} onClose={close}>
        {text().giveUp.body}
      </Confirm>
    );
  }

  switch (name) {
    case "help":
      return <HelpDialog onOpenSettings={() => onChange("settings")} onClose={close} />;
    case "statistics":
      return <StatisticsDialog language={language} offer={offer} onClose={close} />;
    case "archive":
      return <ArchiveDialog language={language} offer={offer} onOpenDate={openDate} onClose={close} />;
    case "groups":
      return <GroupsDialog offer={offer} language={language} onPlayDaily={(language) => closeAndOpen({ kind: "daily", language })} onClose={close} />;
    case "challenge":
      return (
        <ChallengeDialog
          rules={settings}
          offer={offer}
          namePrompt={<NamePrompt shownIn="challenge" />}
          onOpenPuzzle={openPuzzle}
          onClose={close}
        />
      );
    case "race":
      return <NewRaceDialog rules={settings} offer={offer} onMade={(id) => closeAndOpen({ kind: "race", id })} onClose={close} />;
    case "pastGames":
      return <PastGamesDialog offer={offer} onOpenGame={openGame} onClose={close} />;
    case "player":
      return <PlayerDialog onClose={close} />;
    case "signIn":
      return <SignInDialog onClose={close} />;
    case "settings":
      return (
        <SettingsDialog
          settings={settings}
          offer={offer}
          board={contents}
          untouched={isUntouched(state) || state.board.kind === "unbegun"}
          onChange={shell.changeSettings}
          onClose={close}
        />
      );
  }
}
