// What the browser keeps of the boards that it has shown, so that leaving one, or closing the tab, loses nothing, and so
// that the page can open without a connection.

import type { Hint, Offer } from "../../../api/types";
import { stored } from "../../../lib/storage";
import { boardId, type Board, type FilledBoard } from "../board/board";
import { NO_INPUT, type Input } from "./input";
import { forgetReleasedDraft, releasedDraftFor } from "./releasedDraft";
import type { BoardAndInput } from "./state";

/** A blank board is kept too, under a name for what it was waiting for, since words can be entered on it. */
export interface SavedBoard extends BoardAndInput {
  id: string;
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

/** Saves a board as the latest. Its input is left as it was unless it is given, since it may be another tab's. */
export function saveBoard(id: string, board: Board, hint: Hint | null, input?: Input) {
  const saved = { id, board, hint, input: input ?? savedBoard(id)?.input ?? NO_INPUT };
  boards.write({ latestFirst: [saved, ...boardsBut(id)].slice(0, MOST_BOARDS) });
  if (input) forgetReleasedDraft(id);
}

/** Changes a saved board without making it the latest. */
export function amendBoard(id: string, change: Partial<BoardAndInput>) {
  boards.write({ latestFirst: savedBoards().map((saved) => (saved.id === id ? { ...saved, ...change } : saved)) });
}

export const forgetBoard = (id: string) => boards.write({ latestFirst: boardsBut(id) });

/** Adds to a board from the server the input that was saved for it, and the hint if that is for this turn. */
export function withSavedInput(board: FilledBoard): BoardAndInput<FilledBoard> {
  const id = boardId(board);
  const saved = savedBoard(id);
  const turnOf = (of?: Board) => (of?.kind === "game" ? `${of.game.id}/${of.game.history.length}` : undefined);
  const hint = saved && turnOf(saved.board) === turnOf(board) ? saved.hint : null;
  return { board, hint, input: releasedDraftFor(board) ?? saved?.input ?? NO_INPUT };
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
  forgetReleasedDraft();
}
