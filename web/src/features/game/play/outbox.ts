// Delivers what was entered on boards that the player left before the server could be reached.

import type { Call, Reply } from "../../../api/retry";
import type { Game } from "../../../api/types";
import { isFilled, type FilledBoard } from "../board/board";
import { isUnsent, NO_INPUT, type Input } from "./input";
import { begin, giveUp, guess } from "./moves";
import { amendBoard, forgetBoard, savedBoard, savedBoards } from "./saved";

/** Boards whose next move was refused. They keep their input, so that the player is told why on opening them. */
const refusedBoards = new Set<string>();

/** Makes a board's next move, and says what input that leaves. */
async function move(board: FilledBoard, input: Input, call: Call): Promise<{ reply: Reply<Game>; left: Input }> {
  const [word, ...behind] = input.entered;
  if (board.kind === "unbegun") return { reply: await begin(board, word, call), left: input };
  if (word) return { reply: await guess(board.game.id, word, call), left: { ...input, entered: behind } };
  return { reply: await giveUp(board.game.id, input.gaveUpAfter ?? 0, call), left: NO_INPUT };
}

async function deliver(id: string, call: Call) {
  const saved = savedBoard(id);
  if (!saved || !isFilled(saved.board) || !isUnsent(saved.input)) return;
  const { reply, left } = await move(saved.board, saved.input, call);
  if (reply.problem?.code === "game_not_found") return forgetBoard(id);
  if (reply.problem) return void refusedBoards.add(id);

  const game = reply.value;
  amendBoard(id, { board: { kind: "game", game }, input: game.status === "incomplete" ? left : NO_INPUT, hint: null });
  return deliver(id, call);
}

/**
 * Delivers the input of every saved board but the one that is shown. Another tab may be sending the same words, which is
 * harmless, since each has its key and its row.
 */
export async function deliverOutbox(shownId: string, signal: AbortSignal) {
  for (const { id } of savedBoards()) {
    if (id !== shownId && !refusedBoards.has(id)) await deliver(id, { signal, onTrouble: () => {} });
  }
}
