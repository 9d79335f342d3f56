import { useRef, useSyncExternalStore } from "react";
import { contentsOf, isLoaded } from "../features/game/board/board";
import type { Source } from "../features/game/play/state";
import type { PlayStore } from "../features/game/play/store";
import { currentSettings, saveSettings, type Settings } from "../features/settings/settings";
import { applyRules, openBoard } from "./syncBoard";

export type Shell = ReturnType<typeof useShell>;

/** The state that the whole page shares, and the actions that concern more than one feature. */
export function useShell(play: PlayStore) {
  const main = useRef<HTMLElement>(null);
  const state = useSyncExternalStore(play.subscribe, play.getState);
  const settings = useSyncExternalStore(currentSettings.subscribe, currentSettings.get);
  const contents = isLoaded(state.board) ? contentsOf(state.board) : null;

  /** Puts another game on the board. */
  function open(source: Source) {
    // The button that was pressed may be about to disappear, and would take the focus with it.
    main.current?.focus();
    openBoard(play, source);
  }

  function changeSettings(change: Partial<Settings>) {
    saveSettings(change);
    applyRules(play, change);
  }

  /** Reads the store directly, so it may be newer than the last render. */
  const currentSource = () => play.getState().opened?.source;

  return { state, contents, settings, main, dispatch: play.dispatch, open, currentSource, changeSettings };
}
