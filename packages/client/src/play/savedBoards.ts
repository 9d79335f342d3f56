// Persists recent boards with their input, so that closing the app loses nothing and it opens offline.

import type { JsonStorage } from "../storage.ts";
import type { Catalog } from "../types.ts";
import { contentsOf, isLoaded } from "./board.ts";
import { hasUnsent, wordOf } from "./input.ts";
import { sourceOf, type BoardAndInput, type Rules, type Source } from "./state.ts";

export interface SavedBoard extends BoardAndInput {
  id: string;
  /** Set if input was entered before the board loaded: what was being loaded. */
  awaited?: { source: Source; rules: Rules };
  /** The key of a game that was opened as a new one. */
  key?: string;
}

/** A game of several counts for each, as all are written at every key. Older ones stay while they have something to send. */
const MAX_SAVED_BOARDS = 20;

/** What to open to get a saved board back. */
export const sourceOfSaved = ({ board, awaited }: SavedBoard) => (isLoaded(board) ? sourceOf(board) : awaited?.source);

export function createSavedBoards(storage: JsonStorage) {
  const boards = storage.item<{ latestFirst: SavedBoard[] }>("boards");
  /** The practice games to resume: the last of all, and the last of each language and number of boards. */
  const lastPractice = storage.item<{ id?: string; byLanguage?: Record<string, string> }>("game");
  /** Words that were dropped while no board was on show, until one names them. */
  const discarded: string[] = [];

  function all(): SavedBoard[] {
    const { latestFirst } = boards.read();
    return Array.isArray(latestFirst) ? latestFirst : [];
  }
  const find = (id?: string) => all().find((saved) => saved.id === id);

  return {
    all,
    find,
    discarded,
    lastPractice,
    catalog: storage.item<{ offer: Catalog }>("offer"),
    subscribe: boards.subscribe,

    /** Finds the record of a source, whether or not its board has loaded. A daily's source must have its date. */
    findSource(source: Source) {
      return all().find(({ id, board, awaited, key }) => {
        if (source.kind === "new") return key === source.key;
        if (source.kind !== "daily") return [id, board.kind === "game" && board.game.id, (awaited?.source as { id?: string })?.id].includes(source.id);
        const saved: { puzzle_date?: string; date?: string; language?: string; board_count?: number } = isLoaded(board) ? contentsOf(board) : { ...awaited?.rules, ...awaited?.source };
        const { puzzle_date, date = puzzle_date, language, board_count = 1 } = saved;
        // A board that was typed on before the languages were known has none.
        return date === source.date && board_count === (source.board_count ?? 1) && (!language || language.toLowerCase() === source.language?.toLowerCase());
      });
    },

    /** Replaces the record that has this id, in one write. Without a new record, it only removes the old one. */
    replace(id: string | undefined, record?: SavedBoard, asLatest = true) {
      const before = all();
      const isReplaced = (saved: SavedBoard) => saved.id === id || saved.id === record?.id;
      const next = before.filter((saved) => !isReplaced(saved));
      if (record) next.splice(asLatest ? 0 : before.findIndex(isReplaced), 0, record);
      let room = MAX_SAVED_BOARDS;
      const fits = ({ board }: SavedBoard) => (room -= (board.kind === "game" && board.game.board_count) || 1) >= 0;
      boards.write({ latestFirst: next.filter((saved) => fits(saved) || hasUnsent(saved.input)) });
    },

    clear() {
      discarded.push(...all().flatMap(({ input }) => input.entered.map(wordOf)));
      lastPractice.write({});
      boards.write({ latestFirst: [] });
    },
  };
}
