import type { Difficulty, Game, Puzzle } from "../types.ts";

/** A puzzle that the player is only looking at. The server creates its game at the first guess or hint. */
export interface UnbegunPuzzle {
  kind: "unbegun";
  puzzle: Puzzle;
  /** The difficulty that the game will be created with. */
  difficulty: Difficulty;
}

export type LoadedBoard = UnbegunPuzzle | { kind: "game"; game: Game };

/** Stands in for the board when the server has no such game, word list or daily, or when the player has changed. */
export interface MissingBoard {
  kind: "missing";
  what: "game" | "list" | "date" | "player";
}

/** What is on the board. It is blank until something has loaded. */
export type Board = LoadedBoard | MissingBoard | { kind: "blank" };

/** The fields that a game and an unbegun puzzle share, which are enough to render either. */
export type BoardContents = Pick<
  Game,
  "status" | "history" | "keyboard" | "boards" | "language" | "word_length" | "max_attempts" | "difficulty" | "puzzle_id" | "puzzle_date"
> & {
  /** A game that an earlier release saved lacks this, and has one board. */
  board_count?: number;
};

/** The player's own difficulty applies, unless the puzzle's author asked for a harder one than normal or it has several boards. */
export function unbegunBoard(puzzle: Puzzle, difficulty: Difficulty = "normal"): UnbegunPuzzle {
  return { kind: "unbegun", puzzle, difficulty: puzzle.difficulty !== "normal" || puzzle.board_count > 1 ? puzzle.difficulty : difficulty };
}

export const isLoaded = (board: Board): board is LoadedBoard => board.kind === "game" || board.kind === "unbegun";

export const isInPlay = (board: Board): board is LoadedBoard => isLoaded(board) && contentsOf(board).status === "incomplete";

export function contentsOf(board: LoadedBoard): BoardContents {
  if (board.kind === "game") return board.game;
  const { id, date, language, word_length, max_attempts, board_count } = board.puzzle;
  return {
    status: "incomplete",
    history: [],
    keyboard: {},
    language,
    word_length,
    max_attempts,
    board_count,
    difficulty: board.difficulty,
    puzzle_id: id,
    puzzle_date: date ?? undefined,
  };
}

/** Identifies what is being played. A puzzle keeps the same id here when its game is created. */
export const boardId = (board: LoadedBoard) => (board.kind === "game" ? (board.game.puzzle_id ?? board.game.id) : board.puzzle.id);

/** Differs whenever a game has been begun, played in or ended. */
export const turnOf = (board?: Board) => (board?.kind === "game" ? board.game.status + board.game.history.length : undefined);
