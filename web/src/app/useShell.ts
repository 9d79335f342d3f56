import { contentsOf, isLoaded } from "@fivesix/client";
import { useOnReturn, usePlay } from "@fivesix/react";
import { useRef, useSyncExternalStore } from "react";
import type { Selection } from "../features/game/selection";
import { currentSettings, saveSettings, type Settings } from "../features/settings/settings";
import { translation } from "../text";
import { applyRules, moveOnToToday, openBoard, play, selection } from "./board";
import { withoutTyping } from "./withoutTyping";

const shellsPlay = withoutTyping(play);

export type Shell = ReturnType<typeof useShell>;

/** The state that the whole page shares, and the actions that concern more than one feature. */
export function useShell() {
  const main = useRef<HTMLElement>(null);
  useOnReturn(moveOnToToday);
  const game = usePlay(shellsPlay);
  const { state } = game;
  const selected = useSyncExternalStore(selection.subscribe, selection.get);
  const settings = useSyncExternalStore(currentSettings.subscribe, currentSettings.get);
  useSyncExternalStore(translation.subscribe, translation.get);
  const contents = isLoaded(state.board) ? contentsOf(state.board) : null;

  /** Puts another game on the board. */
  function open(next: Selection) {
    // The button that was pressed may be about to disappear, and would take the focus with it.
    main.current?.focus();
    openBoard(next);
  }

  function changeSettings(change: Partial<Settings>) {
    saveSettings(change);
    applyRules(change);
  }

  return { game, state, selected, contents, settings, main, open, changeSettings };
}
