// Keeps the page's two languages in step with the board: the word list for new games, and the language of the text.

import { contentsOf, isFilled } from "../features/game/board/board";
import type { Play } from "../features/game/play/runner";
import { currentSettings, saveSettings } from "../features/settings/settings";
import { chooseText } from "../text";

/** A link to a list counts as picking that list, once it is known to exist, so that practice and statistics keep to it. */
export function pickLinkedList(play: Play) {
  let wasFilled = false;
  play.subscribe(() => {
    const { board, opened } = play.getState();
    const linked = opened && "language" in opened.source && opened.source.language;
    if (linked && isFilled(board) && !wasFilled) saveSettings({ language: contentsOf(board).language });
    wasFilled = isFilled(board);
  });
}

/** Call this before anything is drawn, so that the text changes before the components hear of the same change. */
export function keepTextInStep(play: Play) {
  // This outlasts its game, so that the text does not flicker while the next one loads.
  let gameLanguage = currentSettings.get().language;

  function update() {
    const { board, opened } = play.getState();
    // The text that a lobby was read in does not change at the countdown.
    if (isFilled(board) && opened?.source.kind !== "race") gameLanguage = contentsOf(board).language;
    chooseText(currentSettings.get().textLanguage, gameLanguage);
  }

  update();
  play.subscribe(update);
  currentSettings.subscribe(update);
}
