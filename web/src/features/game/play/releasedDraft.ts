// Release 5aa7c3a kept one draft for each tab, with the keys pressed behind an entered word still unread. This reads it.

import { stored } from "../../../lib/storage";
import { boardId, contentsOf, type FilledBoard } from "../board/board";
import { edit, NO_INPUT, type Input } from "./input";

interface ReleasedDraft {
  id: string;
  typed: string[];
  pending: { key: string; row: number } | null;
  waiting: string[];
}

const draft = stored<Partial<ReleasedDraft>>("sessionStorage", "draft");

export function releasedDraftFor(board: FilledBoard): Input | undefined {
  const { id, typed = [], pending, waiting = [] } = draft.read();
  if (id !== boardId(board)) return undefined;
  if (!pending) return { ...NO_INPUT, typed };

  const { word_length } = contentsOf(board);
  const entered = [{ letters: typed, ...pending }];
  let row: string[] = [];
  for (const key of waiting) {
    if (key !== "Enter") {
      row = edit(row, key, word_length);
    } else if (row.length === word_length) {
      entered.push({ letters: row, key: `${pending.key}-${entered.length}`, row: pending.row + entered.length });
      row = [];
    }
  }
  return { ...NO_INPUT, entered, typed: row };
}

/** Forgets the draft: only if it is of that board, when an id is given. */
export function forgetReleasedDraft(id?: string) {
  const savedId = draft.read().id;
  if (savedId && (id ?? savedId) === savedId) draft.write({});
}
