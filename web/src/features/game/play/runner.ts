// Runs the machine: it holds the state, saves what must outlast the tab, and feeds the effects' replies back as events.

import { newIdempotencyKey } from "../../../api/request";
import { createStore } from "../../../lib/store";
import { boardId, isFilled } from "../board/board";
import { perform } from "./effects";
import { isEmpty } from "./input";
import { deliverOutbox } from "./outbox";
import { blankBoardId } from "./recall";
import { forgetBoard, rememberAsOwn, saveBoard, savedOffer } from "./saved";
import { INITIAL_STATE, isChosenByPage, type PlayEvent, type PlayState } from "./state";
import { transition } from "./transition";

export type Play = ReturnType<typeof createPlay>;

/** Runs one task at a time. A new one abandons the last. */
function oneAtATime() {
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

export function createPlay() {
  const store = createStore<PlayState>({ ...INITIAL_STATE, offer: savedOffer() });
  const runRequest = oneAtATime();
  const runOutbox = oneAtATime();

  function dispatch(event: PlayEvent) {
    const before = store.get();
    const { state, effect } = transition(before, event, newIdempotencyKey());
    // A word is saved before it leaves, so that it can only ever be sent again under the same key.
    save(before, state);
    store.set(state);

    // The outbox stops while a board loads, because that may be the board whose words it is sending.
    if (effect?.type === "load") void runOutbox();
    if (event.type === "boardArrived") void runOutbox((signal) => deliverOutbox(boardId(event.board), signal));
    if (!effect) return;
    void runRequest(async (signal) => {
      const report = (result: PlayEvent) => signal.aborted || dispatch(result);
      report(await perform(effect, signal, report));
    });
  }

  return { getState: store.get, subscribe: store.subscribe, dispatch };
}

function savedIdOf({ board, opened }: PlayState): string | undefined {
  if (isFilled(board)) return boardId(board);
  return board.kind === "blank" && opened ? blankBoardId(opened.source, opened.rules) : undefined;
}

function save(before: PlayState, state: PlayState) {
  const { board, input, hint } = state;
  if (board === before.board && input === before.input && hint === before.hint) return;
  const id = savedIdOf(state);
  const idBefore = savedIdOf(before);
  const playerLeft = state.opened?.source !== before.opened?.source;
  // Unless the player has left it, the old board has turned out to be another or none, and its input has moved on.
  if (idBefore && idBefore !== id && !playerLeft) forgetBoard(idBefore);
  // A board that has only just been opened must not wipe out what was saved for it.
  if (!id || (playerLeft && isEmpty(input))) return;

  const inputChanged = id !== idBefore || JSON.stringify(input) !== JSON.stringify(before.input);
  saveBoard(id, board, hint === "coming" ? null : hint, inputChanged ? input : undefined);
  if (isFilled(board) && board !== before.board && isChosenByPage(state)) rememberAsOwn(board);
}
