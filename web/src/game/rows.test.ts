import { expect, test } from "vitest";
import { boardCells, laterOf } from "./rows";

const row = { guess: "CAT", feedback: "CPA" };
const game = { id: "a", status: "incomplete", history: [row], word_length: 3, max_attempts: 3 };

test("the board takes its size from the game", () => {
  const cells = boardCells(game, [["D"], [], ["X"]]);
  expect(cells.map((cells) => cells.map((cell) => cell.letter || "_").join(""))).toEqual(["CAT", "D__", "___"]);
  expect(cells[0].map((cell) => cell.result)).toEqual(["correct", "present", "absent"]);
});

test.each([{ history: [row, row] }, { status: "game_over" }])("an older reply does not undo %j", (move) => {
  const later = { ...game, ...move };
  expect(laterOf(later, game)).toBe(later);
  expect(laterOf(game, later)).toBe(later);
});

test("another game always replaces the one shown", () => {
  const fresh = { ...game, id: "b", history: [] };
  expect(laterOf(game, fresh)).toBe(fresh);
});
