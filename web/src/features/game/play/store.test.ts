// The reducer together with its requests and storage, in orders of events that are hard to arrange in a browser. Each
// test answers the requests itself.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { savedPlayer, savePlayer } from "../../../api/token";
import { createPlayStore } from "./store";

const rules = { difficulty: "normal", dictionary: true, wordLength: 5, maxAttempts: 6 };
const catalog = { languages: [], max_attempts: [] };
const unauthorized = { type: "urn:fivesix:problem:unauthorized", code: "unauthorized", status: 401 };
let requests;

const gameAfter = (...words) => ({
  id: "g",
  status: "incomplete",
  word_length: 5,
  max_attempts: 6,
  history: words.map((guess) => ({ guess, feedback: "AAAAA" })),
});
const sent = () => requests.filter(({ body }) => body?.includes('"guess"')).map(({ body }) => JSON.parse(body).guess);
const lastKey = () => requests.at(-1).headers["Idempotency-Key"];
const type = (play, keys) => [...keys].forEach((key) => play.dispatch({ type: "key", key: key === "\n" ? "Enter" : key }));

async function answer(body, init, request = requests.at(-1)) {
  request.resolve(Response.json(body, init));
  await vi.advanceTimersByTimeAsync(0);
}

async function open(game = gameAfter()) {
  const play = createPlayStore();
  play.dispatch({ type: "open", source: { kind: "game", id: "g" }, rules });
  await answer(catalog);
  await answer(game);
  return play;
}

beforeEach(() => {
  requests = [];
  const items = new Map();
  vi.useFakeTimers();
  const storage = { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) };
  vi.stubGlobal("sessionStorage", storage);
  vi.stubGlobal("localStorage", storage);
  savePlayer({ token: "old" });
  vi.stubGlobal("fetch", (_, init) => new Promise((resolve, reject) => requests.push({ ...init, resolve, reject })));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("words typed ahead go one at a time, each under its own key", async () => {
  const play = await open();
  type(play, "CRANE\n\nSLOTH\nAB");
  const first = lastKey();
  expect(sent()).toEqual(["CRANE"]);
  await answer(gameAfter("CRANE"));
  expect(lastKey()).not.toBe(first);
  await answer(gameAfter("CRANE", "SLOTH"));
  expect(sent()).toEqual(["CRANE", "SLOTH"]);
  expect(play.getState()).toMatchObject({ input: { typed: ["A", "B"] }, notice: null });
});

test("a lost reply is retried under the same key", async () => {
  const play = await open();
  type(play, "CRANE\n");
  const key = lastKey();
  requests.at(-1).reject(new TypeError("network"));
  await vi.advanceTimersByTimeAsync(400);
  expect(play.getState().retryReason).toBe("unreachable");
  expect([sent(), lastKey()]).toEqual([["CRANE", "CRANE"], key]);
});

test("nothing is sent before Retry-After has passed", async () => {
  type(await open(), "CRANE\n");
  await answer({}, { status: 429, headers: { "Retry-After": "3" } });
  await vi.advanceTimersByTimeAsync(2999);
  expect(sent()).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(sent()).toHaveLength(2);
});

test("a reload resends a pending guess under its key", async () => {
  type(await open(), "CRANE\n");
  const key = lastKey();
  await open();
  expect([sent(), lastKey()]).toEqual([["CRANE", "CRANE"], key]);
});

test("a reload does not resend a guess that arrived", async () => {
  type(await open(), "CRANE\nAB");
  const play = await open(gameAfter("CRANE"));
  expect(sent()).toEqual(["CRANE"]);
  expect(play.getState().input.typed).toEqual(["A", "B"]);
});

test("a late reply for an abandoned game is ignored", async () => {
  const play = await open();
  type(play, "CRANE\n");
  const late = requests.at(-1);
  play.dispatch({ type: "open", source: { kind: "newPractice" }, rules });
  await answer({ ...gameAfter(), id: "next" });
  await answer(gameAfter("CRANE"), {}, late);
  expect(play.getState().board.game.id).toBe("next");
});

test.each([
  ["a race's lobby", { kind: "race", id: "r" }, undefined],
  ["a game that is gone", { kind: "game", id: "gone" }, { type: "urn:fivesix:problem:game_not_found", code: "game_not_found", status: 404 }],
])("a word that was left behind is delivered from %s", async (_, source, problem) => {
  const play = await open();
  type(play, "CRANE\n");
  const key = lastKey();
  play.dispatch({ type: "open", source, rules });
  await (problem ? answer(problem, { status: 404 }) : vi.advanceTimersByTimeAsync(0));
  expect([sent(), lastKey()]).toEqual([["CRANE", "CRANE"], key]);
});

test("a first guess is held back if another device has begun the puzzle", async () => {
  const play = createPlayStore();
  play.dispatch({ type: "open", source: { kind: "puzzle", id: "p" }, rules });
  await answer(catalog);
  await answer({ id: "p", word_length: 5, max_attempts: 6, difficulty: "normal", game: null });
  type(play, "CRANE\n");
  await answer({ ...gameAfter("SLOTH"), puzzle_id: "p" });
  expect(sent()).toEqual([]);
  expect(play.getState()).toMatchObject({ board: { game: gameAfter("SLOTH") }, input: { typed: [..."CRANE"] }, phase: "idle" });
});

test("a 401 is tried again with a token that another tab has saved", async () => {
  type(await open(), "CRANE\n");
  savePlayer({ token: "new" });
  await answer(unauthorized, { status: 401 });
  expect(requests.at(-1).headers.Authorization).toBe("Bearer new");
});

test("a 401 after a replacement whose reply was lost recovers the new token", async () => {
  savePlayer({ token: "old", replacementKey: "key" });
  type(await open(), "CRANE\n");
  await answer(unauthorized, { status: 401 });
  expect(lastKey()).toBe("key");
  await answer({ token: "new" });
  expect([savedPlayer(), sent()]).toEqual([{ token: "new" }, ["CRANE", "CRANE"]]);
});
