// Delivers what was entered on boards that the player left before the server could be reached.

import type { Call } from "../../../api/retry";
import type { Offer } from "../../../api/types";
import { boardId, isFilled } from "../board/board";
import { findBoard } from "./findBoard";
import { isUnsent, nextMove, NO_INPUT } from "./input";
import { sendMove } from "./moves";
import { amendBoard, forgetBoard, savedBoard, savedBoards, type SavedBoard } from "./saved";

/** Boards whose next move was refused. They keep their input, so that the player is told why on opening them. */
const refusedBoards = new Set<string>();

async function deliver(id: string, call: Call) {
  const saved = savedBoard(id);
  const move = saved && isFilled(saved.board) && nextMove(saved.board, saved.input);
  if (!saved || !move) return;
  const { value: game, problem } = await sendMove(move, call);
  // A word that has missed its race is of no further use.
  const isRace = saved.board.kind === "game" && saved.board.game.race_id;
  if (problem) return problem.code === "game_not_found" || isRace ? forgetBoard(id) : void refusedBoards.add(id);

  const entered = saved.input.entered.slice(move.type === "guess" ? 1 : 0);
  const input = game.status !== "incomplete" || move.type === "resign" ? NO_INPUT : { ...saved.input, entered };
  amendBoard(id, { board: { kind: "game", game }, input, hint: null });
  return deliver(id, call);
}

/** Finds the puzzle or game that a blank board was waiting for, and returns the id under which its input is then saved. */
async function fillIn({ id, awaited }: SavedBoard, offer: Offer, call: Call): Promise<string> {
  // A practice game is not started behind the player's back. Its words wait for the next one that they ask for.
  if (!awaited || awaited.source.kind === "practice") return id;
  const { value: board } = await findBoard(awaited.source, awaited.rules, offer, call);
  if (!board || !isFilled(board) || isUnsent(savedBoard(boardId(board))?.input ?? NO_INPUT)) return id;
  forgetBoard(boardId(board));
  amendBoard(id, { id: boardId(board), board, awaited: undefined });
  return boardId(board);
}

/**
 * Delivers the input of every saved board but the one that is shown. Another tab may be sending the same words, which is
 * harmless, since each has its key and its row.
 */
export async function deliverOutbox(shownId: string | undefined, offer: Offer, signal: AbortSignal) {
  const call = { signal, onTrouble: () => {} };
  for (const saved of savedBoards()) {
    if (!isUnsent(saved.input) || refusedBoards.has(saved.id)) continue;
    const id = await fillIn(saved, offer, call);
    if (id !== shownId) await deliver(id, call);
  }
}
