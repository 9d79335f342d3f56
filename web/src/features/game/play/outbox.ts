// The outbox: sends input that is still queued on boards that the player has left.

import type { CallOptions } from "../../../api/retry";
import type { Catalog } from "../../../api/types";
import { boardId, isLoaded } from "../board/board";
import { fetchBoard } from "./fetchBoard";
import { hasUnsent, nextMove, NO_INPUT } from "./input";
import { sendMove } from "./moves";
import { removeSavedBoard, savedBoard, savedBoards, updateSavedBoard, type SavedBoard } from "./storage";

/** Boards whose next move failed. They keep their input, so that the player sees the error on opening them. */
const failedBoards = new Set<string>();

async function deliver(id: string, call: CallOptions) {
  const saved = savedBoard(id);
  const move = saved && isLoaded(saved.board) && nextMove(saved.board, saved.input);
  if (!saved || !move) return;
  const { value: game, problem } = await sendMove(move, call);
  // A failed move in a race is dropped, since it cannot be played later.
  const isRace = saved.board.kind === "game" && saved.board.game.race_id;
  if (problem) return problem.code === "game_not_found" || isRace ? removeSavedBoard(id) : void failedBoards.add(id);

  const entered = saved.input.entered.slice(move.type === "guess" ? 1 : 0);
  const input = game.status !== "incomplete" || move.type === "resign" ? NO_INPUT : { ...saved.input, entered };
  updateSavedBoard(id, { board: { kind: "game", game }, input, hint: null });
  return deliver(id, call);
}

/** For input entered before its board loaded: fetches that board, and returns the id under which the input is now saved. */
async function resolveBlankBoard({ id, awaited }: SavedBoard, catalog: Catalog, call: CallOptions): Promise<string> {
  // Do not start a practice game in the background. These words wait for the next one that the player opens.
  if (!awaited || awaited.source.kind === "practice") return id;
  const { value: board } = await fetchBoard(awaited.source, awaited.rules, catalog, call);
  if (!board || !isLoaded(board) || hasUnsent(savedBoard(boardId(board))?.input ?? NO_INPUT)) return id;
  removeSavedBoard(boardId(board));
  updateSavedBoard(id, { id: boardId(board), board, awaited: undefined });
  return boardId(board);
}

/**
 * Sends the queued input of every saved board but the one shown. Another tab may send the same words, which the
 * idempotency keys make harmless.
 */
export async function flushOutbox(shownId: string | undefined, catalog: Catalog, signal: AbortSignal) {
  const call = { signal, onRetry: () => {} };
  for (const saved of savedBoards()) {
    if (!hasUnsent(saved.input) || failedBoards.has(saved.id)) continue;
    const id = await resolveBlankBoard(saved, catalog, call);
    if (id !== shownId) await deliver(id, call);
  }
}
