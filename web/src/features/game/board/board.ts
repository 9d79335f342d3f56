import type { Difficulty, Game, Puzzle } from "../../../api/types";

/** A puzzle that the player is only looking at. The server creates its game at the first guess or hint. */
export interface UnbegunPuzzle {
  kind: "unbegun";
  puzzle: Puzzle;
  /** The difficulty that the game will be created with. */
  difficulty: Difficulty;
}

export type FilledBoard = UnbegunPuzzle | { kind: "game"; game: Game };

/** What is on the board. It is blank until something has loaded, and missing if the server has no such game. */
export type Board = FilledBoard | { kind: "blank" } | { kind: "missing" };

/** The facts that a game and an unbegun puzzle have in common, which are enough to draw either. */
export type BoardContents = Pick<
  Game,
  "status" | "history" | "keyboard" | "language" | "word_length" | "max_attempts" | "difficulty" | "puzzle_id" | "puzzle_date"
>;

export const isFilled = (board: Board): board is FilledBoard => board.kind === "game" || board.kind === "unbegun";

export const isInPlay = (board: Board): board is FilledBoard => isFilled(board) && contentsOf(board).status === "incomplete";

export function contentsOf(board: FilledBoard): BoardContents {
  if (board.kind === "game") return board.game;
  const { id, date, language, word_length, max_attempts } = board.puzzle;
  return {
    status: "incomplete",
    history: [],
    keyboard: {},
    language,
    word_length,
    max_attempts,
    difficulty: board.difficulty,
    puzzle_id: id,
    puzzle_date: date ?? undefined,
  };
}

/** Identifies what is being played. A puzzle keeps the same id here when its game is created. */
export const boardId = (board: FilledBoard) => (board.kind === "game" ? (board.game.puzzle_id ?? board.game.id) : board.puzzle.id);
