// Runs the machine: it holds the state, saves what must outlast the tab, and feeds the effects' replies back as events.

import { newIdempotencyKey } from "../../../api/request";
import { localDate } from "../../../lib/dates";
import { createStore } from "../../../lib/store";
import { boardId, isFilled } from "../board/board";
import { perform } from "./effects";
import { isEmpty, type Input } from "./input";
import { deliverOutbox } from "./outbox";
import { blankBoardId } from "./recall";
import { forgetBoard, rememberAsOwn, saveBoard, savedOffer } from "./saved";
import { awaitedBy, INITIAL_STATE, isChosenByPage, type PlayEvent, type PlayState } from "./state";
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
    const { state, effect } = transition(before, event, { freshKey: newIdempotencyKey(), today: localDate() });
    // A word is saved before it leaves, so that it can only ever be sent again under the same key.
    save(before, state, event);
    store.set(state);

    // The outbox stops while a board loads, because that may be the board whose words it is sending.
    const { offer } = state;
    const shownId = event.type === "boardArrived" ? boardId(event.board) : undefined;
    const hasGoneMissing = state.board.kind === "missing" && state.board !== before.board;
    if (effect?.type === "load") void runOutbox();
    else if (offer && (shownId || hasGoneMissing)) void runOutbox((signal) => deliverOutbox(shownId, offer, signal));
    if (!effect) return;
    void runRequest(async (signal) => {
      const report = (result: PlayEvent) => signal.aborted || dispatch(result);
      report(await perform(effect, signal, report));
    });
  }

  return { getState: store.get, subscribe: store.subscribe, dispatch };
}

/** How the board is saved, unless it is missing. */
function recordOf({ board, opened, hint }: PlayState) {
  if (isFilled(board)) return { id: boardId(board), board, hint: hint === "coming" ? null : hint };
  if (board.kind === "missing" || !opened) return undefined;
  return { id: blankBoardId(opened), board, hint: null, awaited: { source: awaitedBy(opened), rules: opened.rules } };
}

function changesTo(before: Input, input: Input): Partial<Input> {
  const differs = ([part, value]: [string, unknown]) => JSON.stringify(value) !== JSON.stringify(before[part as keyof Input]);
  return Object.fromEntries(Object.entries(input).filter(differs));
}

function save(before: PlayState, state: PlayState, event: PlayEvent) {
  const { board, input, hint } = state;
  if (board === before.board && input === before.input && hint === before.hint) return;
  const record = recordOf(state);
  const earlier = recordOf(before);
  // A blank board's input has moved to the board that arrived, and a missing board's has been named as not played.
  const isSuperseded = board.kind === "missing" || (event.type === "boardArrived" && before.board.kind === "blank");
  if (earlier && isSuperseded) forgetBoard(earlier.id);
  // A board that has only just been opened must not wipe out what was saved for it.
  if (!record || (state.opened !== before.opened && isEmpty(input))) return;

  saveBoard(record, record.id === earlier?.id ? changesTo(before.input, input) : input);
  const isOwn = event.type !== "lastBoardRecalled" && isChosenByPage(state);
  if (isFilled(board) && board !== before.board && isOwn) rememberAsOwn(board);
}
