// Keeps the board true to things that change around it: the settings, the date, and play in other tabs or on other devices.

import { contentsOf, isFilled } from "../features/game/board/board";
import type { Play } from "../features/game/play/runner";
import { isChosenByPage, isUntouched, type Source } from "../features/game/play/state";
import { isChangeOfRules, type Rules } from "../features/game/rules";
import { currentSettings, onChangeInOtherTab } from "../features/settings/settings";
import { localDate } from "../lib/dates";
import { showInAddress } from "./address";

export function openBoard(play: Play, source: Source, carriedLetters?: string[]) {
  showInAddress(source);
  play.dispatch({ type: "open", source, rules: currentSettings.get(), carriedLetters });
}

/** A game of a race is played and looked back on in that race, however it was opened. */
export function openRaceOfGame(play: Play) {
  const { board, opened } = play.getState();
  if (opened?.source.kind !== "game" || board.kind !== "game" || !board.game.race_id) return;
  const source: Source = { kind: "race", id: board.game.race_id, gameId: board.game.id };
  showInAddress(source, "replace");
  play.dispatch({ type: "open", source, rules: opened.rules });
}

/** Applies a change of rules to the board if that loses nothing. Otherwise it waits for the next game. */
export function applyRules(play: Play, change: Partial<Rules>) {
  if (!isChangeOfRules(change)) return;
  const state = play.getState();
  const { board } = state;
  if (board.kind === "blank") {
    play.dispatch({ type: "reopen", rules: currentSettings.get() });
  } else if (board.kind === "missing") {
    if (board.what === "list" && change.language) openBoard(play, { kind: "daily" });
  } else if (contentsOf(board).puzzle_id) {
    if (change.difficulty) play.dispatch({ type: "pickDifficulty", difficulty: change.difficulty });
    if (change.language && isChosenByPage(state)) openBoard(play, { kind: "daily" });
  } else if (isUntouched(state)) {
    // The typed letters may not suit another alphabet or length.
    const lettersStillFit = !("language" in change || "anyLength" in change);
    openBoard(play, { kind: "newPractice" }, lettersStillFit ? state.input.typed : []);
  }
}

function catchUp(play: Play) {
  const state = play.getState();
  const date = isFilled(state.board) && contentsOf(state.board).puzzle_date;
  // A player who returns to yesterday's unstarted daily gets today's, because playing the old one could cost a streak.
  if (date && date < localDate() && isUntouched(state) && isChosenByPage(state)) openBoard(play, { kind: "daily" });
  else play.dispatch({ type: "catchUp" });
}

export function keepBoardCurrent(play: Play) {
  onChangeInOtherTab((change) => isUntouched(play.getState()) && applyRules(play, change));

  // A window beside another is always visible, so only its focus says that the player is back.
  const onReturn = () => document.visibilityState === "visible" && catchUp(play);
  document.addEventListener("visibilitychange", onReturn);
  addEventListener("focus", onReturn);
  addEventListener("online", onReturn);
}
