// Rewrites what earlier releases left in the browser's storage. No other module knows an old format.

import { newIdempotencyKey, type Input, type SavedBoard, type Source } from "@fivesix/client";
import { client } from "../api/client";
import { gameRules, type Rules } from "../features/game/rules";
import type { Selection } from "../features/game/selection";
import { storageItem, storagePrefix } from "../lib/storage";

const { boards } = client.internal;

/** Call this at start-up, before a board is opened. */
export function migrateStorage() {
  migrateCatalog();
  migrateDraft();
  migratePendingBoards();
  // Release 5aa7c3a kept a copy of the player's challenges, with their secrets. The server lists the same ones.
  remove("localStorage", "challenges");
}

function remove(area: "localStorage" | "sessionStorage", name: string) {
  try {
    globalThis[area].removeItem(`${storagePrefix}.${name}`);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}

/** Earlier releases saved languages that had no `keys`. */
function migrateCatalog() {
  const { offer } = boards.catalog.read();
  if (!offer?.languages.some((language) => !language.keys)) return;
  const languages = offer.languages.map((language) => ({ ...language, keys: language.keyboard_rows.map((row) => [...row]) }));
  boards.catalog.write({ offer: { ...offer, languages } });
}

/** Release 64b2925 saved a board that had not loaded under a name, and with the page's settings as its rules. */
function migratePendingBoards() {
  for (const { awaited, ...saved } of boards.all()) {
    if (!awaited || !saved.id.startsWith("blank ")) continue;
    const id = newIdempotencyKey();
    const source = sourceOfSelection(awaited.source as Selection, id);
    const key = source.kind === "new" ? id : undefined;
    const rules = gameRules(awaited.rules as Rules)(boards.catalog.read().offer ?? null);
    boards.replace(saved.id, { ...saved, id, key, awaited: { source, rules } }, false);
  }
}

function sourceOfSelection(old: Selection, key: string): Source {
  if (old.kind === "date") return { ...old, kind: "daily" };
  if (old.kind === "race") return { kind: "game", id: old.gameId ?? "" };
  return "id" in old ? old : { kind: "new", key };
}

/** How release 5aa7c3a saved a tab's unsent input. */
interface Draft {
  /** The id of the puzzle, or else of the game. */
  id: string;
  typed: string[];
  /** Set if `typed` was submitted and no response came. */
  pending: { key: string; row: number } | null;
  /** The keys that were pressed after that. */
  waiting: string[];
}

function migrateDraft() {
  const draft = storageItem<Draft>("sessionStorage", "draft");
  const { id, typed = [], pending, waiting = [] } = draft.read();
  if (id && typed.length > 0) {
    // A draft has no copy of its board. The input is found by its id once the server has sent that board.
    const saved: SavedBoard = boards.find(id) ?? { id, board: { kind: "blank" }, hint: null, input: { entered: [], typed: [], gaveUpAfter: null } };
    boards.replace(id, { ...saved, input: { ...saved.input, ...(pending ? replayKeys(typed, pending, waiting) : { typed }) } });
  }
  remove("sessionStorage", "draft");
}

/** Turns a submitted word, and the keys pressed after it, into a queue of words and a partly typed row. */
function replayKeys(firstWord: string[], pending: NonNullable<Draft["pending"]>, keys: string[]): Partial<Input> {
  const wordLength = firstWord.length;
  const entered = [{ letters: firstWord, ...pending }];
  let typed: string[] = [];
  for (const key of keys) {
    if (key !== "Enter") {
      typed = key === "Backspace" ? typed.slice(0, -1) : [...typed, key].slice(0, wordLength);
    } else if (typed.length === wordLength) {
      entered.push({ letters: typed, key: `${pending.key}-${entered.length}`, row: pending.row + entered.length });
      typed = [];
    }
  }
  return { entered, typed };
}
