// Runs the machine: it holds the state, saves what a reload needs, and feeds the effects' replies back as events.

import { newIdempotencyKey } from "../../../api/request";
import { createStore } from "../../../lib/store";
import { isFilled } from "../board/board";
import { perform } from "./effects";
import { rememberBoard, saveDraft, saveHint } from "./saved";
import { draftOf, INITIAL_STATE, isChosenByPage, type Effect, type PlayEvent, type PlayState } from "./state";
import { transition } from "./transition";

export type Play = ReturnType<typeof createPlay>;

export function createPlay() {
  const store = createStore(INITIAL_STATE);
  let currentRequest = new AbortController();

  function dispatch(event: PlayEvent) {
    const before = store.get();
    const { state, effects } = transition(before, event, newIdempotencyKey());
    // The draft is saved before a guess leaves, so that a reload can only ever send it again under the same key.
    save(before, state);
    store.set(state);
    for (const effect of effects) void run(effect);
  }

  async function run(effect: Effect) {
    currentRequest.abort();
    currentRequest = new AbortController();
    const { signal } = currentRequest;
    const report = (event: PlayEvent) => signal.aborted || dispatch(event);
    try {
      report(await perform(effect, signal, report));
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  }

  return { getState: store.get, subscribe: store.subscribe, dispatch };
}

function save(before: PlayState, state: PlayState) {
  const { board, hint } = state;
  if (state === before || !isFilled(board)) return;
  saveDraft(board, draftOf(state));
  if (hint && hint !== "coming" && hint !== before.hint) saveHint(board, hint);
  if (board !== before.board && isChosenByPage(state)) rememberBoard(board);
}
