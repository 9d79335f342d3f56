// Runs the reducer for one board: persists its state, runs its effects and dispatches their results.
//
// The saved record is the truth that all tabs share. Each action first takes in what another tab has saved, and is saved
// itself before anything is sent. Two tabs may then send the same word, which its idempotency key makes harmless.

import type { Client } from "../client.ts";
import { localDate } from "../dates.ts";
import { newIdempotencyKey } from "../send.ts";
import { boardId, isLoaded, unbegunBoard } from "./board.ts";
import { runEffect } from "./effects.ts";
import { hasUnsent, isEmpty, NO_INPUT } from "./input.ts";
import { reducer } from "./reducer.ts";
import type { SavedBoard } from "./savedBoards.ts";
import { INITIAL_STATE, rulesFor, type Effect, type PlayAction, type PlayState, type UiAction } from "./state.ts";

export type Machine = ReturnType<typeof createMachine>;

export const idOf = ({ board, opened }: PlayState) => (isLoaded(board) ? boardId(board) : board.kind === "blank" ? opened?.key : undefined);

/** A missing board has no record, and a blank one has none until it is typed on. */
function recordOf({ board, input, hint, opened, catalog }: PlayState): SavedBoard | undefined {
  if (!opened || board.kind === "missing") return undefined;
  const { source, date } = opened;
  const record = { board, input, hint: hint === "pending" ? null : hint, key: source.kind === "new" ? source.key : undefined };
  if (isLoaded(board)) return { ...record, id: boardId(board) };
  const rules = rulesFor(opened.rules, catalog);
  // "Today" is pinned to its date, so that it does not change at midnight.
  return isEmpty(input) ? undefined : { ...record, id: opened.key, awaited: { source: source.kind === "daily" ? { ...source, date: source.date ?? date, board_count: source.board_count ?? rules.board_count } : source, rules } };
}

/** Compares by value, but skips a board that is the same object, as it is at each key. */
function isSameRecord(one?: SavedBoard, other?: SavedBoard) {
  const textOf = (record?: SavedBoard) => JSON.stringify(one?.board === other?.board ? { ...record, board: 0 } : record);
  return textOf(one) === textOf(other);
}

/** A machine that is not `isShown` only delivers words, and does not make its board the latest. */
export function createMachine(client: Client, isShown: boolean, onStep: (state: PlayState, before: PlayState) => void) {
  const { boards } = client.internal;
  let state: PlayState = INITIAL_STATE;
  let request: AbortController | undefined;
  let isSamePlayer = () => true;
  let hadPlayer = false;
  /** This board's record as this machine last read or wrote it. */
  let lastSeen: SavedBoard | undefined;
  const readRecord = () => boards.find(idOf(state));

  function save(before: PlayState, { type }: PlayAction) {
    const [earlier, record] = [before, state].map(recordOf);
    // The old record goes if its input has moved to another, or was dropped. It stays if the player has only left it.
    const isSuperseded = type !== "open" && (before.board.kind === "blank" || state.board.kind === "missing");
    if (!isSameRecord(record, earlier)) boards.replace(isSuperseded ? earlier?.id : undefined, record, isShown);
  }

  function step(action: PlayAction) {
    const before = state;
    const context = { key: newIdempotencyKey(), date: localDate(), now: Date.now() };
    const { state: next, effect } = reducer(before, action, context);
    state = next;
    if (action.type !== "savedElsewhere") save(before, action);
    lastSeen = readRecord();
    if (effect) run(effect);
    onStep(state, before);
  }

  function run(effect: Effect) {
    stop();
    request = new AbortController();
    const { signal } = request;
    function report(result: PlayAction) {
      if (!signal.aborted) sync();
      if (!signal.aborted) step(result);
    }
    runEffect(client, effect, signal, report).then(report, (error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }

  /** Takes in a change of player, and what another tab has saved. */
  function sync() {
    const { token, change } = client.player.get();
    const hasChanged = !isSamePlayer() && (hadPlayer || change?.kind !== "made");
    isSamePlayer = client.player.capture();
    hadPlayer = Boolean(token);
    if (!state.opened) return;
    if (hasChanged) {
      stop();
      step({ type: "playerChanged" });
      return;
    }
    const saved = readRecord();
    if (!isSameRecord(saved, lastSeen)) step({ type: "savedElsewhere", saved });
  }

  const stop = () => request?.abort();

  /** Starts from what was saved for the source, which shows while the real board loads. */
  function open({ source, rules: asked = {}, typed = [] }: UiAction & { type: "open" }, record?: SavedBoard) {
    const catalog = state.catalog ?? boards.catalog.read().offer ?? null;
    const date = localDate();
    const rules = rulesFor(asked, catalog);
    const pinned =
      source.kind === "daily"
        ? { ...source, date: source.date ?? date, language: source.language ?? rules.language ?? catalog?.default_language, board_count: source.board_count ?? rules.board_count }
        : source;
    const saved = record ?? boards.findSource(pinned);
    const { board = INITIAL_STATE.board, input = { ...NO_INPUT, typed }, hint = null, awaited, id = "" } = saved ?? {};
    state = { ...state, catalog };
    step({
      type: "open",
      // A new game must be asked for exactly as before, since its key is the same.
      opened: { source, rules: awaited && source.kind === "new" ? awaited.rules : asked, date, key: awaited ? id : newIdempotencyKey() },
      // The difficulty may have been changed since. That applies unless a word has been entered.
      board: board.kind === "unbegun" && !hasUnsent(input) ? unbegunBoard(board.puzzle, rules.difficulty) : board,
      input,
      hint,
    });
  }

  /** An "open" may name the record to start from, since a source can have several that never loaded. */
  function dispatch(action: UiAction | Exclude<PlayAction, { type: "open" }>, record?: SavedBoard) {
    sync();
    if (action.type === "open") open(action, record);
    else step(action);
  }

  return { dispatch, sync, stop };
}
