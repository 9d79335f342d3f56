import type { Game } from "../api/types";
import { stored } from "../storage";
import { boardId } from "./sources";

/** Input that the server has not yet accepted. */
export interface Draft {
  typed: string[];
  /** Set from the moment `typed` is sent until the server answers. */
  pending: { key: string; row: number } | null;
  /** Keys pressed during a request, played in order once it is answered. */
  waiting: string[];
}

export const EMPTY_DRAFT: Draft = { typed: [], pending: null, waiting: [] };

// Each tab has its own draft, so two tabs never send different words under one key.
const saved = stored<Draft & { id: string }>("sessionStorage", "draft");

export function saveDraft(game: Game | null, { typed, pending, waiting }: Draft) {
  saved.write({ id: game ? boardId(game) : "", typed, pending, waiting });
}

/** What is left of the saved draft, now that the server has said how the game stands. */
export function draftFor(game: Game): Draft {
  const { id, typed, pending, waiting } = { ...EMPTY_DRAFT, ...saved.read() };
  if (id !== boardId(game)) return EMPTY_DRAFT;
  if (pending && game.history[pending.row]?.guess === typed.join("")) return { ...EMPTY_DRAFT, waiting };
  // A game that has gone back is a new player's, who has not chosen to send this word.
  if (pending && pending.row > game.history.length) return { ...EMPTY_DRAFT, typed };
  return { typed, pending, waiting };
}
