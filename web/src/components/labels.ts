import type { Game } from "../api/types";
import { startOf } from "../game/dates";
import { text } from "../text";

export const shortDate = (date: string) => startOf(date).toLocaleDateString(text.code, { dateStyle: "medium" });

export function kindOf({ puzzle_id, puzzle_date, puzzle_number }: Game): string {
  if (puzzle_date) return `${text.modes.daily} ${puzzle_number}`;
  return puzzle_id ? text.modes.challenge : text.modes.practice;
}
