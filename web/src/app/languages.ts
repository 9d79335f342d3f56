// Keeps two languages in sync with the board: that of new games, and that of the UI.

import { contentsOf, isLoaded } from "../features/game/board/board";
import type { PlayStore } from "../features/game/play/store";
import { currentSettings, saveSettings } from "../features/settings/settings";
import { setTextLanguage } from "../text";

/** Saves a link's `language` to the settings once its board loads, so that practice and statistics use it too. */
export function saveLanguageFromLink(play: PlayStore) {
  let wasLoaded = false;
  play.subscribe(() => {
    const { board, opened } = play.getState();
    const linked = opened && "language" in opened.source && opened.source.language;
    if (linked && isLoaded(board) && !wasLoaded) saveSettings({ language: contentsOf(board).language });
    wasLoaded = isLoaded(board);
  });
}

/** Call this before the first render, so that it subscribes first and components re-render in the new language. */
export function syncTextLanguage(play: PlayStore) {
  // Kept between games, so that the UI language does not flicker while the next one loads.
  let gameLanguage = currentSettings.get().language;

  function update() {
    const { board, opened } = play.getState();
    // A race does not switch the UI language when its game loads.
    if (isLoaded(board) && opened?.source.kind !== "race") gameLanguage = contentsOf(board).language;
    setTextLanguage(currentSettings.get().textLanguage, gameLanguage);
  }

  update();
  play.subscribe(update);
  currentSettings.subscribe(update);
}
