import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { saveBoard, savedBoard, savedBoards } from "../features/game/play/storage";
import { migrateStorage } from "./migrateStorage";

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
  expect(savedBoard("g").input).toEqual({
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
  saveBoard({ id: "g", board, hint: null }, { entered });
  migrate({ typed: [..."AB"] });
  expect(savedBoards()).toMatchObject([{ board, input: { entered, typed: [..."AB"] } }]);
});

test("an empty draft saves no board", () => {
  migrate({});
  expect(savedBoards()).toEqual([]);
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
