// Keeps the board in sync with the settings, the date, and play in other tabs or on other devices.

import { contentsOf, isLoaded } from "../features/game/board/board";
import { isAutoSelected, isPristine, type Source } from "../features/game/play/state";
import type { PlayStore } from "../features/game/play/store";
import { isChangeOfRules, type Rules } from "../features/game/rules";
import { currentSettings, onChangeInOtherTab } from "../features/settings/settings";
import { localDate } from "../lib/dates";
import { showInUrl } from "./url";

export function openBoard(play: PlayStore, source: Source, carriedLetters?: string[]) {
  showInUrl(source);
  play.dispatch({ type: "open", source, rules: currentSettings.get(), carriedLetters });
}

/** A race's game that was opened by its own id redirects to the race. */
export function redirectGameToRace(play: PlayStore) {
  const { board, opened } = play.getState();
  if (opened?.source.kind !== "game" || board.kind !== "game" || !board.game.race_id) return;
  const source: Source = { kind: "race", id: board.game.race_id, gameId: board.game.id };
  showInUrl(source, "replace");
  play.dispatch({ type: "open", source, rules: opened.rules });
}

/** Applies a change of rules to the board if that loses nothing. Otherwise it waits for the next game. */
export function applyRules(play: PlayStore, change: Partial<Rules>) {
  if (!isChangeOfRules(change)) return;
  const state = play.getState();
  const { board } = state;
  if (board.kind === "blank") {
    play.dispatch({ type: "reopen", rules: currentSettings.get() });
  } else if (board.kind === "missing") {
    if (board.what === "list" && change.language) openBoard(play, { kind: "daily" });
  } else if (contentsOf(board).puzzle_id) {
    if (change.difficulty) play.dispatch({ type: "pickDifficulty", difficulty: change.difficulty });
    if (change.language && isAutoSelected(state)) openBoard(play, { kind: "daily" });
  } else if (isPristine(state)) {
    // The typed letters may not suit another alphabet or length.
    const lettersStillFit = !("language" in change || "anyLength" in change);
    openBoard(play, { kind: "newPractice" }, lettersStillFit ? state.input.typed : []);
  }
}

function refetchBoard(play: PlayStore) {
  const state = play.getState();
  const date = isLoaded(state.board) && contentsOf(state.board).puzzle_date;
  // A player who returns to yesterday's unstarted daily gets today's, because playing the old one could cost a streak.
  if (date && date < localDate() && isPristine(state) && isAutoSelected(state)) openBoard(play, { kind: "daily" });
  else play.dispatch({ type: "refetch" });
}

export function syncBoard(play: PlayStore) {
  onChangeInOtherTab((change) => isPristine(play.getState()) && applyRules(play, change));

  // A window beside another stays visible, so listen for focus too.
  const onReturn = () => document.visibilityState === "visible" && refetchBoard(play);
  document.addEventListener("visibilitychange", onReturn);
  addEventListener("focus", onReturn);
  addEventListener("online", onReturn);
}
