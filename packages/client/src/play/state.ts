// The state, actions and effects of the game's state machine. reducer.ts connects them.

import type { FivesixError } from "../errors.ts";
import type { RetryReason } from "../transport.ts";
import type { Catalog, Difficulty, Game, Hint, NewGame } from "../types.ts";
import { findLanguage } from "./alphabet.ts";
import { contentsOf, isLoaded, type Board, type LoadedBoard, type MissingBoard } from "./board.ts";
import { NO_INPUT, type Input, type Move } from "./input.ts";

/** What to open. */
export type Source =
  | { kind: "game"; id: string }
  | { kind: "puzzle"; id: string }
  /** The default date is today, and the default language and number of boards are those of the rules. */
  | { kind: "daily"; date?: string; language?: string; board_count?: number }
  /** A new game. Its idempotency key names it before it exists, so opening the same key again finds the same board. */
  | { kind: "new"; key: string };

/** The rules of a new game. A puzzle takes only the language, the number of boards and the difficulty from them. */
export type Rules = { [Name in Exclude<keyof NewGame, "puzzle_id" | "if_guess_valid">]?: NonNullable<NewGame[Name]> } & { difficulty?: Difficulty };

/** A function can choose among what the server offers. It gets null until that is known. */
export type RulesInput = Rules | ((catalog: Catalog | null) => Rules);

export const rulesFor = (rules: RulesInput, catalog: Catalog | null) => (typeof rules === "function" ? rules(catalog) : rules);

/** The request in flight. Typing works in every phase; only sending waits for "idle". */
export type Phase = "idle" | Effect["type"];

/** A code and not a sentence, so that the app can word it in any language. */
export type Notice = "tooShort" | "foreignLetter" | "alreadyTried" | "alreadyEntered" | "boardChanged" | FivesixError;

export interface OpenRequest {
  source: Source;
  rules: RulesInput;
  /** The local date when the board was opened. */
  date: string;
  /** The id under which input is saved until the board has loaded. */
  key: string;
}

export interface PlayState {
  phase: Phase;
  /** While the phase is "load", this may be a cached copy. */
  board: Board;
  opened: OpenRequest | null;
  /** Until the first board has loaded, this may be a cached copy. */
  catalog: Catalog | null;
  input: Input;
  /** The hint for this turn. */
  hint: Hint | "pending" | null;
  /** Why the request in flight is being retried. */
  retryReason: RetryReason | null;
  /** Why the last word or request failed. */
  notice: Notice | null;
  /** Words that were entered, on this board or another, and will not be played. Show them: the next Enter clears them. */
  notPlayed: string[];
  /** Counts errors, so that the row shakes again when the same notice repeats. */
  errorCount: number;
  /** Until this time Enter is refused, because the board has rows that the player cannot have read yet. */
  heldUntil: number;
}

export type UiAction =
  | { type: "open"; source: Source; rules?: RulesInput; typed?: string[] }
  /** The app is in view again, and the game may have moved on elsewhere. */
  | { type: "refetch" }
  /** The key is "Enter", "Backspace" or a character. */
  | { type: "key"; key: string }
  | { type: "pickDifficulty"; difficulty: Difficulty }
  | { type: "askForHint" }
  | { type: "giveUp" }
  | { type: "retrying"; retryReason: RetryReason };

/** A board with its saved input and hint. */
export interface BoardAndInput<B extends Board = Board> {
  board: B;
  input: Input;
  hint: Hint | null;
}

export type PlayAction =
  | Exclude<UiAction, { type: "open" }>
  /** Shows what was saved of a board, and loads it. */
  | ({ type: "open"; opened: OpenRequest } & BoardAndInput)
  | { type: "catalogLoaded"; catalog: Catalog }
  | ({ type: "boardLoaded" } & BoardAndInput<LoadedBoard>)
  | { type: "boardMissing"; board: MissingBoard }
  /** `key` is that of the word that the request was for, if any. */
  | { type: "moveSucceeded"; game: Game; key?: string }
  | { type: "requestFailed"; error: FivesixError; key?: string }
  | { type: "hintLoaded"; hint: Hint }
  /** Another tab has changed or removed this board's record. */
  | { type: "savedElsewhere"; saved?: BoardAndInput }
  | { type: "playerChanged" }
  | { type: "wordsNotPlayed"; words: string[] };

/** A request to make. Each aborts the one before, whose result is never dispatched. */
export type Effect = { type: "load"; source: Source; rules: RulesInput } | Move;

export const INITIAL_STATE: PlayState = {
  phase: "idle",
  board: { kind: "blank" },
  opened: null,
  catalog: null,
  input: NO_INPUT,
  hint: null,
  retryReason: null,
  notice: null,
  notPlayed: [],
  errorCount: 0,
  heldUntil: 0,
};

/** The size and language of the board. For a blank one, they are those of the game that is expected, if that is known. */
export function shapeOf({ board, opened, catalog }: PlayState): { word_length: number; max_attempts: number; board_count?: number; language?: string } {
  if (isLoaded(board)) return contentsOf(board);
  const usual = (board_count = 1) => ({ word_length: 5, max_attempts: board_count + 5, board_count });
  if (!opened || "id" in opened.source) return usual();

  const { source } = opened;
  const rules = rulesFor(opened.rules, catalog);
  const { language = catalog?.default_language, board_count } = rules;
  if (source.kind === "daily") return { ...usual(source.board_count ?? board_count), language: source.language ?? language };
  const { word_length = 5, max_attempts = usual(board_count).max_attempts } = rules;
  return { word_length, max_attempts, board_count, language };
}

/** The board's language, with the keys of the board if it has its own. */
export function languageOnBoard(state: PlayState) {
  const { board } = state;
  const language = findLanguage(shapeOf(state).language, state.catalog);
  const keys = isLoaded(board) && (board.kind === "game" ? board.game : board.puzzle).keys;
  return language && keys ? { ...language, keys } : language;
}

export const sourceOf = (board: LoadedBoard): Source => (board.kind === "game" ? { kind: "game", id: board.game.id } : { kind: "puzzle", id: board.puzzle.id });
