// What the boards of a game tell together, for the strip, the keys and a screen reader.

import type { LetterResult } from "@fivesix/client";
import type { Scored } from "./cells.ts";
import type { Labels } from "./labels.ts";

/** The picked board, for as long as it is unsolved. */
export function focusedBoard(boards: Scored[], picked: number | null) {
  const board = boards[picked ?? -1];
  return board?.status === "incomplete" ? board : undefined;
}

/** Counts the places that have been found, and the letters that are known to be in the word but have no place yet. */
export function countFound(board: Scored) {
  const correct = new Set(board.history.flatMap(({ feedback }) => [...feedback].flatMap((mark, place) => (mark === "C" ? place : [])))).size;
  return { correct, present: Object.values(board.keyboard).filter((result) => result === "present").length };
}

export function describeBoard(board: Scored, index: number, labels: Labels) {
  const { status, history } = board;
  const standing = status === "win" ? labels.solvedIn(history.length) : status === "game_over" ? labels.unsolved : labels.found(countFound(board));
  return `${labels.boardNumber(index + 1)}: ${standing}`;
}

/** A key's result on each board. A solved board has nothing more to tell. */
export type KeyMarks = (LetterResult | "solved" | undefined)[];

/** The result that a key has on every unsolved board, if they agree. */
export function commonResult(marks: KeyMarks) {
  const [first, ...others] = marks.filter((mark) => mark !== "solved");
  return others.every((mark) => mark === first) ? first : undefined;
}

export function describeKey(key: string, marks: KeyMarks, labels: Labels) {
  const told = marks.flatMap((mark, index) => (mark && mark !== "solved" ? labels.letter(labels.boardNumber(index + 1), mark) : []));
  return told.length === 0 || commonResult(marks) ? labels.letter(key, commonResult(marks)) : [key, ...told].join("; ");
}
