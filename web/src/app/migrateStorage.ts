// Rewrites what earlier releases left in the browser's storage. No other module knows an old format.

import { edit, type Input } from "../features/game/play/input";
import { saveBoard, savedBoard } from "../features/game/play/storage";
import { storageItem } from "../lib/storage";

/** Call this at start-up, before a board is opened. */
export function migrateStorage() {
  migrateDraft();
  // Release 5aa7c3a kept a copy of the player's challenges, with their secrets. The server lists the same ones.
  storageItem("localStorage", "challenges").remove();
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
    const board = savedBoard(id) ?? { id, board: { kind: "blank" }, hint: null };
    saveBoard(board, pending ? replayKeys(typed, pending, waiting) : { typed });
  }
  draft.remove();
}

/** Turns a submitted word, and the keys pressed after it, into a queue of words and a partly typed row. */
function replayKeys(firstWord: string[], pending: NonNullable<Draft["pending"]>, keys: string[]): Partial<Input> {
  const wordLength = firstWord.length;
  const entered = [{ letters: firstWord, ...pending }];
  let typed: string[] = [];
  for (const key of keys) {
    if (key !== "Enter") {
      typed = edit(typed, key, wordLength);
    } else if (typed.length === wordLength) {
      entered.push({ letters: typed, key: `${pending.key}-${entered.length}`, row: pending.row + entered.length });
      typed = [];
    }
  }
  return { entered, typed };
}
