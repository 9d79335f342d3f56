// The game's store: runs the reducer, persists the state, runs effects and dispatches their results.

import { newIdempotencyKey } from "../../../api/request";
import { localDate } from "../../../lib/dates";
import { createStore } from "../../../lib/store";
import { boardId, isLoaded } from "../board/board";
import { blankBoardId } from "./cache";
import { runEffect } from "./effects";
import { isEmpty, type Input } from "./input";
import { flushOutbox } from "./outbox";
import { reducer } from "./reducer";
import { expectedSource, INITIAL_STATE, isAutoSelected, type PlayAction, type PlayState } from "./state";
import { removeSavedBoard, saveAsCurrentGame, saveBoard, savedCatalog } from "./storage";

export type PlayStore = ReturnType<typeof createPlayStore>;

/** Runs one task at a time. A new one aborts the last. */
function takeLatest() {
  let current = new AbortController();
  return async (task?: (signal: AbortSignal) => Promise<unknown>) => {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    try {
      await task?.(signal);
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  };
}

export function createPlayStore() {
  const store = createStore<PlayState>({ ...INITIAL_STATE, catalog: savedCatalog() });
  const runRequest = takeLatest();
  const runOutbox = takeLatest();

  function dispatch(action: PlayAction) {
    const before = store.get();
    const { state, effect } = reducer(before, action, { idempotencyKey: newIdempotencyKey(), today: localDate() });
    // Persist before sending, so that a word resent after a reload has the same idempotency key.
    save(before, state, action);
    store.set(state);

    // The outbox stops while a board loads, because that may be the board whose words it is sending.
    const { catalog } = state;
    const shownId = action.type === "boardLoaded" ? boardId(action.board) : undefined;
    const hasGoneMissing = state.board.kind === "missing" && state.board !== before.board;
    if (effect?.type === "load") void runOutbox();
    else if (catalog && (shownId || hasGoneMissing)) void runOutbox((signal) => flushOutbox(shownId, catalog, signal));
    if (!effect) return;
    void runRequest(async (signal) => {
      const report = (result: PlayAction) => signal.aborted || dispatch(result);
      report(await runEffect(effect, signal, report));
    });
  }

  return { getState: store.get, subscribe: store.subscribe, dispatch };
}

/** The board's storage record, less its input. A missing board has none. */
function recordOf({ board, opened, hint }: PlayState) {
  if (isLoaded(board)) return { id: boardId(board), board, hint: hint === "pending" ? null : hint };
  if (board.kind === "missing" || !opened) return undefined;
  return { id: blankBoardId(opened), board, hint: null, awaited: { source: expectedSource(opened), rules: opened.rules } };
}

function changesTo(before: Input, input: Input): Partial<Input> {
  const differs = ([part, value]: [string, unknown]) => JSON.stringify(value) !== JSON.stringify(before[part as keyof Input]);
  return Object.fromEntries(Object.entries(input).filter(differs));
}

function save(before: PlayState, state: PlayState, action: PlayAction) {
  const { board, input, hint } = state;
  if (board === before.board && input === before.input && hint === before.hint) return;
  const record = recordOf(state);
  const earlier = recordOf(before);
  // Remove the old record if its input has moved to the loaded board, or was dropped because the board is missing.
  const isSuperseded = board.kind === "missing" || (action.type === "boardLoaded" && before.board.kind === "blank");
  if (earlier && isSuperseded) removeSavedBoard(earlier.id);
  // A board that has only just been opened must not wipe out what was saved for it.
  if (!record || (state.opened !== before.opened && isEmpty(input))) return;

  saveBoard(record, record.id === earlier?.id ? changesTo(before.input, input) : input);
  const isOwn = action.type !== "fallbackBoardFound" && isAutoSelected(state);
  if (isLoaded(board) && board !== before.board && isOwn) saveAsCurrentGame(board);
}
