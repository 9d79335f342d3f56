import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { client } from "../api/client";
import { migrateStorage } from "./migrateStorage";

const { boards } = client.internal;

function emptyStorage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value), removeItem: (key) => items.delete(key) };
}

function migrate(draft) {
  sessionStorage.setItem("fivesix.draft", JSON.stringify({ id: "g", typed: [], pending: null, waiting: [], ...draft }));
  migrateStorage();
}

beforeEach(() => {
  vi.stubGlobal("localStorage", emptyStorage());
  vi.stubGlobal("sessionStorage", emptyStorage());
});

afterEach(() => vi.unstubAllGlobals());

test("a draft's submitted word keeps its idempotency key, and the keys behind it become words", () => {
  migrate({ typed: [..."LOUP"], pending: { key: "k", row: 2 }, waiting: [..."CHA", "Enter", ..."TS", "Enter", ..."AB", "Backspace"] });
  expect(boards.find("g").input).toEqual({
    entered: [
      { letters: [..."LOUP"], key: "k", row: 2 },
      { letters: [..."CHAT"], key: "k-1", row: 3 },
    ],
    typed: ["A"],
    gaveUpAfter: null,
  });
  expect(sessionStorage.getItem("fivesix.draft")).toBeNull();
});

test("a draft's letters are added to the board and the unsent word that another tab saved", () => {
  const board = { kind: "game", game: { id: "g" } };
  const entered = [{ letters: [..."CRANE"], key: "k", row: 0 }];
  boards.replace("g", { id: "g", board, hint: null, input: { entered, typed: [] } });
  migrate({ typed: [..."AB"] });
  expect(boards.all()).toMatchObject([{ board, input: { entered, typed: [..."AB"] } }]);
});

test.each([
  [{ kind: "practice" }, { kind: "new", key: expect.any(String) }],
  [{ kind: "date", date: "2030-06-15" }, { kind: "daily", date: "2030-06-15" }],
  [{ kind: "race", id: "r", gameId: "g" }, { kind: "game", id: "g" }],
  [{ kind: "puzzle", id: "p" }, { kind: "puzzle", id: "p" }],
])("words for %o, which never loaded, keep their board and its rules", (old, source) => {
  const input = { entered: [{ letters: [..."LOUP"], key: "k", row: 0 }], typed: [], gaveUpAfter: null };
  const rules = { language: "fr", wordLength: 4, maxAttempts: 8, difficulty: "hard", theme: "dark" };
  boards.replace(undefined, { id: "blank one", board: { kind: "blank" }, hint: null, input, awaited: { source: old, rules } });
  migrateStorage();
  const [saved] = boards.all();
  expect(boards.all()).toMatchObject([{ input, awaited: { source, rules: { language: "fr", word_length: 4, max_attempts: 8, difficulty: "hard" } } }]);
  expect(boards.findSource({ language: "fr", ...saved.awaited.source })).toEqual(saved);
});

test("an empty draft saves no board", () => {
  migrate({});
  expect(boards.all()).toEqual([]);
});

test("the old list of challenges is removed", () => {
  localStorage.setItem("fivesix.challenges", '{"made":[{"word":"hello"}]}');
  migrateStorage();
  expect(localStorage.getItem("fivesix.challenges")).toBeNull();
});

test("a browser that blocks storage still starts", () => {
  vi.stubGlobal("localStorage", undefined);
  vi.stubGlobal("sessionStorage", undefined);
  expect(migrateStorage).not.toThrow();
});
