// Runs the reducer's effects: makes each request, and turns its result into an action.

import type { Client } from "../client.ts";
import { isFivesixError } from "../errors.ts";
import type { CallOptions } from "../transport.ts";
import { boardId, turnOf } from "./board.ts";
import { fetchBoard } from "./fetchBoard.ts";
import { NO_INPUT, wordOf, type EnteredWord, type Move } from "./input.ts";
import type { Effect, PlayAction } from "./state.ts";

/** Returns the effect's final action. Earlier ones, such as a retry, go to `report`. */
export async function runEffect(client: Client, effect: Effect, signal: AbortSignal, report: (action: PlayAction) => void): Promise<PlayAction> {
  const call: CallOptions = { signal, maxRetries: Infinity, onRetry: (retryReason) => report({ type: "retrying", retryReason }) };
  const key = (effect as { word?: EnteredWord }).word?.key;
  try {
    if (effect.type === "load") return await load(client, effect, call, report);
    if (effect.type !== "hint") return { type: "moveSucceeded", game: await sendMove(client, effect, call), key };
    // The solver's best words are often ones that nobody knows, so it is asked to keep to the answers.
    return { type: "hintLoaded", hint: await client.takeHint({ id: effect.id, vocabulary: "familiar", turn: effect.rows + 1 }, call) };
  } catch (error) {
    if (!isFivesixError(error)) throw error;
    return { type: "requestFailed", error, key };
  }
}

async function load(client: Client, effect: Effect & { type: "load" }, call: CallOptions, report: (action: PlayAction) => void): Promise<PlayAction> {
  const { boards } = client.internal;
  const before = boards.all();
  const board = await fetchBoard(client, effect, call, (catalog) => report({ type: "catalogLoaded", catalog }));
  if (board.kind === "missing") return { type: "boardMissing", board };

  const id = boardId(board);
  const saved = boards.find(id);
  // Another tab has played on this board meanwhile, so the response may be older than what it has saved.
  if (turnOf(saved?.board) !== turnOf(before.find((record) => record.id === id)?.board)) return load(client, effect, call, report);
  return { type: "boardLoaded", board, input: saved?.input ?? NO_INPUT, hint: saved && turnOf(saved.board) === turnOf(board) ? saved.hint : null };
}

/** Each move is tied to a row, so it cannot be applied to a board that has changed. */
async function sendMove(client: Client, move: Exclude<Move, { type: "hint" }>, call: CallOptions) {
  if (move.type === "begin") {
    const { board, word } = move;
    // Beginning a puzzle fixes its difficulty, so it is not begun for a word that would be refused.
    return client.createGame({ puzzle_id: board.puzzle.id, difficulty: board.difficulty, if_guess_valid: word && wordOf(word) }, call);
  }
  const { id } = move;
  if (move.type === "guess") return client.makeGuess({ id, guess: wordOf(move.word), turn: move.word.row + 1 }, { ...call, idempotencyKey: move.word.key });
  // The game may have gone further than the player saw, while this device was offline.
  const game = await client.getGame({ id }, call);
  return game.status === "incomplete" && game.history.length <= move.rows ? client.resignGame({ id }, call) : game;
}
