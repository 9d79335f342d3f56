// Keeps two languages in sync with the board: that of new games, and that of the UI.

import { contentsOf, isLoaded } from "@fivesix/client";
import { currentSettings, saveSettings } from "../features/settings/settings";
import { isPlayerList } from "../lib/playerLists";
import { setTextLanguage } from "../text";
import { play, selection } from "./board";
import { TEXT_LANGUAGES } from "messages:game";

/** Saves a link's `language` to the settings once its board loads, so that practice and statistics use it too. */
export function saveLanguageFromLink() {
  let saved: unknown;
  play.subscribe(() => {
    const { board, opened } = play.getState();
    const selected = selection.get();
    if (!selected || !("language" in selected && selected.language) || !isLoaded(board) || opened === saved) return;
    saved = opened;
    const { language } = contentsOf(board);
    if (!isPlayerList(language)) saveSettings({ language });
  });
}

/** Call this once the first board is selected, so that the text of a link's language is the only one fetched. */
export function syncTextLanguage() {
  const selected = selection.get();
  // Kept between games, so that the UI language does not flicker while the next one loads.
  let gameLanguage = (selected && "language" in selected && selected.language) || currentSettings.get().language;

  function update() {
    const { board } = play.getState();
    // A race does not switch the UI language when its game loads.
    if (isLoaded(board) && selection.get()?.kind !== "race") gameLanguage = contentsOf(board).language;
    setTextLanguage(TEXT_LANGUAGES, currentSettings.get().textLanguage, gameLanguage);
  }

  update();
  play.subscribe(update);
  currentSettings.subscribe(update);
}
