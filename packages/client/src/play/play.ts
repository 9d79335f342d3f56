// The board that the player sees, with an outbox that delivers the words that are waiting on any other.

import type { Client } from "../client.ts";
import { createStore } from "../store.ts";
import { hasUnsent } from "./input.ts";
import { createMachine, idOf, type Machine } from "./machine.ts";
import { droppedUnseen } from "./reconcile.ts";
import { sourceOfSaved } from "./savedBoards.ts";
import { INITIAL_STATE, type UiAction } from "./state.ts";

export type Play = ReturnType<typeof createPlay>;

/** Creates a board to play on. Dispatch "open" first. It sends what is entered, and retries until it is closed. */
export function createPlay(client: Client) {
  const { storage, boards } = client.internal;
  const store = createStore(INITIAL_STATE);
  const outbox: Machine[] = [];
  const subscriptions: (() => void)[] = [];

  const stopOutbox = () => outbox.splice(0).forEach((machine) => machine.stop());
  const name = (words: string[]) => words.length > 0 && shown.dispatch({ type: "wordsNotPlayed", words });

  const shown = createMachine(client, true, (state, before) => {
    // The outbox stops while a board loads, because that may be the board whose words it is sending.
    if (state.phase === "load") stopOutbox();
    else if (before.phase === "load") startOutbox(idOf(state));
    store.set(state);
  });

  /** Each board that has words waiting is played by a machine of its own, like a tab that nobody is looking at. */
  function startOutbox(shownId?: string) {
    for (const record of boards.all()) {
      const { id, input, awaited } = record;
      const source = sourceOfSaved(record);
      if (!source || id === shownId || !hasUnsent(input)) continue;
      const machine = createMachine(client, false, (state, before) => name(droppedUnseen(before, state)));
      outbox.push(machine);
      machine.dispatch({ type: "open", source, rules: awaited?.rules }, record);
    }
  }

  /** This runs after a write and not during it, so that a machine is never entered in the middle of its own step. */
  async function sync() {
    await storage.settled();
    if (subscriptions.length === 0) return;
    shown.sync();
    name(boards.discarded.splice(0));
  }

  function dispatch(action: UiAction): void {
    if (!storage.isLoaded()) return void storage.settled().then(() => dispatch(action));
    if (subscriptions.length === 0) subscriptions.push(boards.subscribe(sync), client.player.subscribe(sync));
    shown.dispatch(action);
  }

  /** Stops all requests until the next "open". Words that are still waiting stay saved, and are sent then. */
  function close(): void {
    if (!storage.isLoaded()) return void storage.settled().then(close);
    subscriptions.splice(0).forEach((unsubscribe) => unsubscribe());
    shown.stop();
    stopOutbox();
  }

  return { getState: store.get, subscribe: store.subscribe, dispatch, close };
}
