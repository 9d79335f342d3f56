// Orders of events that the property test does not reach, on the real server.

import { expect, test, vi } from "vitest";
import { memoryStorage, serverForFile, type, until } from "../../testing/index.ts";
import { createClient, createPlay } from "../index.ts";

const server = serverForFile({ flags: ["--store", "memory"] });

/** Opens a game. While `network.isHolding`, guesses are recorded and never arrive. */
async function openGame(storage, id, network = { isHolding: false, keys: [] }) {
  function send(url, init) {
    if (!url.endsWith("/guesses")) return fetch(url, init);
    network.keys.push(init.headers["Idempotency-Key"]);
    return network.isHolding ? new Promise(() => {}) : fetch(url, init);
  }
  const play = createPlay(createClient({ url: server.url, storage, fetch: send }));
  play.dispatch({ type: "open", source: { kind: "game", id } });
  await until(play, ({ phase }) => phase !== "load");
  return play;
}

/** A game whose first guess has been sent, and has not arrived. */
async function withGuessInFlight() {
  const storage = memoryStorage();
  const client = createClient({ url: server.url, storage });
  const { id } = await client.createGame({ secret: "hello" });
  const network = { isHolding: true, keys: [] };
  const play = await openGame(storage, id, network);
  type(play, "CRANE\n");
  await vi.waitFor(() => expect(network.keys).toHaveLength(1), 10_000);
  network.isHolding = false;
  return { storage, client, id, network, play };
}

test("a reload sends a waiting word under its first key, and the next word under another", async () => {
  const { storage, id, network, play } = await withGuessInFlight();
  play.close();
  const reloaded = await openGame(storage, id, network);
  type(reloaded, "SLOTH\n");
  await until(reloaded, ({ board }) => board.game.history.length === 2);
  const [first, again, next] = network.keys;
  expect(again).toBe(first);
  expect(next).not.toBe(first);
});

test.each([
  ["a game that is gone", crypto.randomUUID()],
  ["a race's lobby, which has no game yet", ""],
])("a word that was left behind is delivered from %s", async (_, nextId) => {
  const { client, id, play } = await withGuessInFlight();
  play.dispatch({ type: "open", source: { kind: "game", id: nextId } });
  await until(play, ({ board }) => board.kind === "missing");
  await expect.poll(async () => (await client.getGame({ id })).history, { timeout: 10_000 }).toMatchObject([{ guess: "CRANE" }]);
});
