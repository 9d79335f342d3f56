// What the browser keeps of the boards that it has shown, so that leaving one, or closing the tab, loses nothing, and so
// that the page can open without a connection.

import type { Offer } from "../../../api/types";
import { stored } from "../../../lib/storage";
import { boardId, type Board, type FilledBoard } from "../board/board";
import type { Rules } from "../rules";
import { NO_INPUT, type Input } from "./input";
import type { BoardAndInput, Source } from "./state";

export interface SavedBoard extends BoardAndInput {
  id: string;
  /** A blank board is kept too, since words can be entered on it. This is what it was waiting for. */
  awaited?: { source: Source; rules: Rules };
}

const MOST_BOARDS = 20;

const boards = stored<{ latestFirst: SavedBoard[] }>("localStorage", "boards");
const offer = stored<{ offer: Offer }>("localStorage", "offer");
const tabGame = stored<{ id?: string }>("sessionStorage", "game");
const lastPractice = stored<{ id?: string }>("localStorage", "game");

export function savedBoards(): SavedBoard[] {
  const { latestFirst } = boards.read();
  return Array.isArray(latestFirst) ? latestFirst : [];
}

export const savedBoard = (id: string) => savedBoards().find((saved) => saved.id === id);

const boardsBut = (id: string) => savedBoards().filter((saved) => saved.id !== id);

/** Saves a board as the latest. Only the given parts of its input are written, since the rest may be another tab's. */
export function saveBoard(board: Omit<SavedBoard, "input">, changed: Partial<Input>) {
  const input = { ...NO_INPUT, ...savedBoard(board.id)?.input, ...changed };
  boards.write({ latestFirst: [{ ...board, input }, ...boardsBut(board.id)].slice(0, MOST_BOARDS) });
}

/** Changes a saved board without making it the latest. */
export function amendBoard(id: string, change: Partial<SavedBoard>) {
  boards.write({ latestFirst: savedBoards().map((saved) => (saved.id === id ? { ...saved, ...change } : saved)) });
}

export const forgetBoard = (id: string) => boards.write({ latestFirst: boardsBut(id) });

/** Adds to a board from the server the input that was saved for it, and the hint if that is for this turn. */
export function withSavedInput(board: FilledBoard): BoardAndInput<FilledBoard> {
  const id = boardId(board);
  const saved = savedBoard(id);
  const turnOf = (of?: Board) => (of?.kind === "game" ? `${of.game.id}/${of.game.history.length}` : undefined);
  const hint = saved && turnOf(saved.board) === turnOf(board) ? saved.hint : null;
  return { board, hint, input: saved?.input ?? NO_INPUT };
}

export const savedOffer = () => offer.read().offer ?? null;
export const saveOffer = (fresh: Offer) => offer.write({ offer: fresh });

/** The game that a reload of this tab returns to. */
export const tabGameId = () => tabGame.read().id;

/** The game that Practice resumes, which any tab may have started. */
export const lastPracticeId = () => lastPractice.read().id;

export function rememberAsOwn(board: FilledBoard) {
  const game = board.kind === "game" ? board.game : undefined;
  tabGame.write({ id: game?.id });
  if (game && !game.puzzle_id) lastPractice.write({ id: game.id });
}

/** Forgets the games and all input, which is right when the browser changes to another player. */
export function forgetPlay() {
  tabGame.write({});
  lastPractice.write({});
  boards.write({ latestFirst: [] });
}
