// The page's one board, kept in sync with the URL, the settings and the player.

import { contentsOf, createPlay, createStore, hasUnsent, isLoaded, type Source } from "@fivesix/client";
import { newGame, openPractice, trackPractice } from "@fivesix/react";
import { client } from "../api/client";
import { gameRules, isChangeOfRules, type Rules } from "../features/game/rules";
import { isAutoSelected, isEarlierDaily, isPristine, sameModeAs, type Selection } from "../features/game/selection";
import { handleSignInLinks } from "../features/player/signInLinks";
import { currentSettings, onChangeInOtherTab } from "../features/settings/settings";
import { navigate, onNavigate } from "../ui/history";
import { openFrontPage, tabGame } from "./frontPage";
import { selectionFromUrl, showInUrl } from "./url";

export const play = createPlay(client);

/** It is null until the first board is opened. */
export const selection = createStore<Selection | null>(null);

const isOwnGame = () => isAutoSelected(selection.get());

/** A challenge has its own number of boards, and ignores a difficulty that cannot apply to them. */
const boardCountFor = (selected: Selection, usual: number) => (selected.kind === "puzzle" ? 1 : ("board_count" in selected && selected.board_count) || usual);

/** Opens a board, and leaves the URL as it is. */
export function select(selected: Selection, typed?: string[]) {
  const settings = currentSettings.get();
  const rules = gameRules({ ...settings, boardCount: boardCountFor(selected, settings.boardCount) });
  const open = (source: Source) => play.dispatch({ type: "open", source, rules, typed });
  selection.set(selected);
  switch (selected.kind) {
    case "frontPage":
      return openFrontPage(play, rules, typed);
    case "practice":
      return openPractice(client, play, rules);
    case "list":
      return openPractice(client, play, { language: selected.code, difficulty: currentSettings.get().difficulty, any_length: true, no_repeats: true });
    case "newPractice":
      return open(newGame());
    case "date":
      return open({ ...selected, kind: "daily" });
    case "race":
      return open({ kind: "game", id: selected.gameId ?? "" });
    default:
      return open(selected);
  }
}

export function openBoard(selected: Selection, typed?: string[]) {
  showInUrl(selected);
  select(selected, typed);
}

/** A race's game that was opened by its own id redirects to the race. */
export function redirectGameToRace() {
  const { board } = play.getState();
  if (selection.get()?.kind !== "game" || board.kind !== "game" || !board.game.race_id) return;
  const race: Selection = { kind: "race", id: board.game.race_id, gameId: board.game.id };
  showInUrl(race, "replace");
  select(race);
}

/** Applies a change of rules to the board if that loses nothing. Otherwise it waits for the next game. */
export function applyRules(change: Partial<Rules>) {
  const selected = selection.get();
  if (!isChangeOfRules(change) || !selected) return;
  const state = play.getState();
  const { board, input } = state;
  if (change.boardCount) {
    // Each number of boards has a daily and a practice game of its own, which wait for the player's return.
    if (isOwnGame() && selected.kind !== "list") openBoard(sameModeAs(state, selected));
  } else if (board.kind === "blank") {
    // A queued word was meant for the board under the old rules.
    if (!hasUnsent(input)) select(selected.kind === "practice" ? { kind: "newPractice" } : selected, input.typed);
  } else if (board.kind === "missing") {
    if (board.what === "list" && change.language) openBoard({ kind: "daily" });
  } else if (contentsOf(board).puzzle_id) {
    if (change.difficulty) play.dispatch({ type: "pickDifficulty", difficulty: change.difficulty });
    if (change.language && isOwnGame()) openBoard({ kind: "daily" });
  } else if (isPristine(state, selected)) {
    // The typed letters may not suit another alphabet or length.
    const lettersStillFit = !("language" in change || "anyLength" in change);
    openBoard(selected.kind === "list" && !change.language ? selected : { kind: "newPractice" }, lettersStillFit ? input.typed : []);
  }
}

/** A player who returns to yesterday's unstarted daily gets today's, because playing the old one could cost a streak. */
export function moveOnToToday() {
  const state = play.getState();
  if (isEarlierDaily(state) && isPristine(state, selection.get()) && isOwnGame()) openBoard({ kind: "daily" });
}

function trackTabGame() {
  const { board, opened } = play.getState();
  if (!isOwnGame() || !opened) return;
  if (isLoaded(board)) tabGame.write({ id: board.kind === "game" ? board.game.id : undefined });
  else if (board.kind === "blank" && opened.source.kind === "new") tabGame.write({ id: opened.source.key });
}

/** The library closes the board when the player changes. This opens what the new player has in its place. */
function reopenForNewPlayer() {
  const { board } = play.getState();
  const selected = selection.get();
  if (board.kind !== "missing" || board.what !== "player" || !selected) return;
  tabGame.write({});
  if (selected.kind === "race") return select({ kind: "race", id: selected.id });
  // A linked game may be one that anybody can play, so a refused token is no reason to leave it.
  const leavesLink = (selected.kind === "game" || selected.kind === "list") && client.player.get().change?.kind !== "refused";
  if (leavesLink) navigate(location.pathname, "replace");
  // Opening practice would make a new player, which nobody has asked for.
  select(leavesLink || selected.kind === "practice" || selected.kind === "newPractice" ? { kind: "frontPage" } : selected);
}

/** Opens the first board, and keeps it in sync. */
export function startBoard() {
  const openUrl = () => select(selectionFromUrl());
  trackPractice(client, play, isOwnGame);
  play.subscribe(trackTabGame);
  play.subscribe(reopenForNewPlayer);
  onNavigate(openUrl);
  onChangeInOtherTab((change) => isPristine(play.getState(), selection.get()) && applyRules(change));
  handleSignInLinks({ open: openUrl, onRetry: (retryReason) => play.dispatch({ type: "retrying", retryReason }) });
}
