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

export const forgetReleasedDraft = () => draft.read().id && draft.write({});

/** Returns the draft once, if it is of this board. */
export function takeReleasedDraft(board: FilledBoard): Input | undefined {
  const { id, typed = [], pending, waiting = [] } = draft.read();
  if (id !== boardId(board)) return undefined;
  forgetReleasedDraft();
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
