// Persists recent boards with their input, so that closing the tab loses nothing and the page opens offline.

import type { Catalog } from "../../../api/types";
import { storageItem } from "../../../lib/storage";
import { boardId, type Board, type LoadedBoard } from "../board/board";
import type { Rules } from "../rules";
import { NO_INPUT, type Input } from "./input";
import type { BoardAndInput, Source } from "./state";

export interface SavedBoard extends BoardAndInput {
  id: string;
  /** Set if input was entered before the board loaded: what was being loaded. */
  awaited?: { source: Source; rules: Rules };
}

const MAX_SAVED_BOARDS = 20;

const boards = storageItem<{ latestFirst: SavedBoard[] }>("localStorage", "boards");
const catalogItem = storageItem<{ offer: Catalog }>("localStorage", "offer");
const tabGame = storageItem<{ id?: string }>("sessionStorage", "game");
const lastPractice = storageItem<{ id?: string }>("localStorage", "game");

export function savedBoards(): SavedBoard[] {
  const { latestFirst } = boards.read();
  return Array.isArray(latestFirst) ? latestFirst : [];
}

export const savedBoard = (id: string) => savedBoards().find((saved) => saved.id === id);

const boardsExcept = (id: string) => savedBoards().filter((saved) => saved.id !== id);

/** Saves a board as the latest. Only the given parts of its input are written, since the rest may be another tab's. */
export function saveBoard(board: Omit<SavedBoard, "input">, changed: Partial<Input>) {
  const input = { ...NO_INPUT, ...savedBoard(board.id)?.input, ...changed };
  boards.write({ latestFirst: [{ ...board, input }, ...boardsExcept(board.id)].slice(0, MAX_SAVED_BOARDS) });
}

/** Changes a saved board without making it the latest. */
export function updateSavedBoard(id: string, change: Partial<SavedBoard>) {
  boards.write({ latestFirst: savedBoards().map((saved) => (saved.id === id ? { ...saved, ...change } : saved)) });
}

export const removeSavedBoard = (id: string) => boards.write({ latestFirst: boardsExcept(id) });

/** Adds to a board from the server the input that was saved for it, and the hint if that is for this turn. */
export function withSavedInput(board: LoadedBoard): BoardAndInput<LoadedBoard> {
  const id = boardId(board);
  const saved = savedBoard(id);
  const turnOf = (of?: Board) => (of?.kind === "game" ? `${of.game.id}/${of.game.history.length}` : undefined);
  const hint = saved && turnOf(saved.board) === turnOf(board) ? saved.hint : null;
  return { board, hint, input: saved?.input ?? NO_INPUT };
}

export const savedCatalog = () => catalogItem.read().offer ?? null;
export const saveCatalog = (fresh: Catalog) => catalogItem.write({ offer: fresh });

/** The game that a reload of this tab returns to. */
export const tabGameId = () => tabGame.read().id;

/** The game that Practice resumes, which any tab may have started. */
export const lastPracticeId = () => lastPractice.read().id;

export function saveAsCurrentGame(board: LoadedBoard) {
  const game = board.kind === "game" ? board.game : undefined;
  tabGame.write({ id: game?.id });
  if (game && !game.puzzle_id) lastPractice.write({ id: game.id });
}

/** Forgets the games and all input, which is right when the browser changes to another player. */
export function clearSavedGames() {
  tabGame.write({});
  lastPractice.write({});
  boards.write({ latestFirst: [] });
}
