import { expect, test } from "vitest";
import { boardCells } from "./cells";

const row = { guess: "CAT", feedback: "CPA" };
const game = { id: "a", status: "incomplete", history: [row], word_length: 3, max_attempts: 3 };

test("the board takes its size from the game", () => {
  const cells = boardCells(game, [["D"], [], ["X"]]);
  expect(cells.map((cells) => cells.map((cell) => cell.letter || "_").join(""))).toEqual(["CAT", "D__", "___"]);
  expect(cells[0].map((cell) => cell.result)).toEqual(["correct", "present", "absent"]);
});
