import { useSyncExternalStore, type RefObject } from "react";
import { contentsOf, isFilled } from "../features/game/board/board";
import type { Play } from "../features/game/play/runner";
import { forgetPlay } from "../features/game/play/saved";
import { isChosenByPage, isUntouched, type Source } from "../features/game/play/state";
import { applyAppearance, currentSettings, saveSettings, type Settings } from "../features/settings/settings";
import { showInAddress } from "./address";

export type Shell = ReturnType<typeof useShell>;

/** The state that the whole page shares, and the actions that concern more than one feature. */
export function useShell(play: Play, main: RefObject<HTMLElement | null>) {
  const state = useSyncExternalStore(play.subscribe, play.getState);
  const settings = useSyncExternalStore(currentSettings.subscribe, currentSettings.get);
  const contents = isFilled(state.board) ? contentsOf(state.board) : null;

  /** Puts another game on the board. */
  function open(source: Source, rules = settings, carriedLetters?: string[]) {
    showInAddress(source);
    // The button that was pressed may be about to disappear, and would take the focus with it.
    main.current?.focus();
    play.dispatch({ type: "open", source, rules, carriedLetters });
  }

  /** Starts afresh once this browser has become another player, or none. */
  function changePlayer() {
    forgetPlay();
    open({ kind: "frontPage" });
  }

  function changeSettings(change: Partial<Settings>) {
    const next = saveSettings(change);
    applyAppearance(next);
    if (!("theme" in change || "highContrast" in change || "textLanguage" in change)) applyRules(change, next);
  }

  /** Applies a change of rules to the board if that loses nothing. Otherwise it waits for the next game. */
  function applyRules(change: Partial<Settings>, next: Settings) {
    const untouched = isUntouched(state);
    if (contents?.puzzle_id) {
      if (change.difficulty && untouched) play.dispatch({ type: "pickDifficulty", difficulty: change.difficulty });
      if (change.language && isChosenByPage(state) && !("pending" in state.phase)) open({ kind: "daily" }, next);
    } else if (untouched) {
      // The typed letters may not suit another alphabet or length.
      const lettersStillFit = !("language" in change || "anyLength" in change);
      open({ kind: "newPractice" }, next, lettersStillFit ? state.typed : []);
    } else if (state.board.kind === "missing" && state.board.what === "list") {
      if (change.language) open({ kind: "daily" }, next);
    } else if (state.board.kind === "blank" && isChosenByPage(state)) {
      play.dispatch({ type: "reopen", rules: next });
    }
  }

  return { state, contents, settings, dispatch: play.dispatch, open, changePlayer, changeSettings };
}
