// What the browser keeps of the game in play, so that a reload loses nothing.

import type { Hint } from "../../../api/types";
import { stored } from "../../../lib/storage";
import { boardId, type FilledBoard } from "../board/board";
import { EMPTY_DRAFT, type Draft } from "./draft";

// Each tab has its own draft, so that two tabs never send different words under one idempotency key.
const draft = stored<Draft & { id: string }>("sessionStorage", "draft");
const lastHint = stored<{ turn?: string; hint?: Hint }>("sessionStorage", "hint");
const tabGame = stored<{ id?: string }>("sessionStorage", "game");
const lastPractice = stored<{ id?: string }>("localStorage", "game");

export const saveDraft = (board: FilledBoard, input: Draft) => draft.write({ id: boardId(board), ...input });

/** Returns the tab's draft if it was typed on this board, and otherwise an empty one. */
export function savedDraftFor(board: FilledBoard): Draft {
  const { id, typed, pending, waiting } = { ...EMPTY_DRAFT, ...draft.read() };
  return id === boardId(board) ? { typed, pending, waiting } : EMPTY_DRAFT;
}

const turnOf = (board: FilledBoard) => (board.kind === "game" ? `${board.game.id}/${board.game.history.length}` : undefined);

export const saveHint = (board: FilledBoard, hint: Hint) => lastHint.write({ turn: turnOf(board), hint });

/** Returns the tab's last hint if it was given for this turn of this game. */
export function savedHintFor(board: FilledBoard): Hint | undefined {
  const { turn, hint } = lastHint.read();
  return turn === turnOf(board) ? hint : undefined;
}

/** The game that a reload of this tab returns to. */
export const tabGameId = () => tabGame.read().id;

/** The game that Practice resumes, which any tab may have started. */
export const lastPracticeId = () => lastPractice.read().id;

export function rememberBoard(board: FilledBoard) {
  const game = board.kind === "game" ? board.game : undefined;
  tabGame.write({ id: game?.id });
  if (game && !game.puzzle_id) lastPractice.write({ id: game.id });
}

/** Forgets the games, the hint and the draft, which is right when the browser changes to another player. */
export function forgetPlay() {
  tabGame.write({});
  lastPractice.write({});
  lastHint.write({});
  draft.write({ id: "", ...EMPTY_DRAFT });
}
