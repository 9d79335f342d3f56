// The state, actions and effects of the game's state machine. reducer.ts connects them.

import type { RetryReason } from "../../../api/retry";
import type { Catalog, Difficulty, Game, Hint, Problem } from "../../../api/types";
import { contentsOf, isLoaded, type Board, type LoadedBoard, type MissingBoard } from "../board/board";
import { DEFAULT_ATTEMPTS, DEFAULT_LENGTH, nearestSupported, type Rules } from "../rules";
import { hasUnsent, NO_INPUT, type Input, type Move } from "./input";

/** A race has a game for the board only once it has started, and only for its racers. */
export interface RaceSource {
  kind: "race";
  id: string;
  gameId?: string;
}

/** What to open. The first four name one game or puzzle. With the others, the page selects it. */
export type Source =
  | { kind: "game"; id: string }
  | { kind: "puzzle"; id: string }
  | RaceSource
  | { kind: "date"; date: string; language?: string }
  | { kind: "frontPage" }
  /** A language here or in "date" is a code from a link, and takes the place of the one in the rules. */
  | { kind: "daily"; language?: string }
  | { kind: "practice" }
  | { kind: "newPractice" };

/** The request in flight. Typing works in every phase; only sending waits for "idle". */
export type Phase = "idle" | Effect["type"];

/** A code and not a string, because the UI language can change while it is shown. */
export type Notice = "tooShort" | "alreadyTried" | "alreadyEntered" | "boardChanged" | Problem;

export interface OpenRequest {
  source: Source;
  rules: Rules;
  /** The local date when the board was opened. */
  date: string;
}

export interface PlayState {
  phase: Phase;
  /** While the phase is "load", this may be a cached copy. */
  board: Board;
  /** How the board was last opened, so that it can be opened again for another player or under other rules. */
  opened: OpenRequest | null;
  catalog: Catalog | null;
  /** False while the catalog is the cached copy. */
  catalogIsFresh: boolean;
  input: Input;
  /** The hint for this turn. */
  hint: Hint | "pending" | null;
  /** Why the request in flight is being retried. */
  retryReason: RetryReason | null;
  /** Why the last word or request failed. */
  notice: Notice | null;
  /** Queued words that were discarded. They are listed until the player types again. */
  dropped: string[];
  /** Counts errors, so that the row shakes again when the same notice repeats. */
  errorCount: number;
}

export type UiAction =
  | { type: "open"; source: Source; rules: Rules; carriedLetters?: string[] }
  | { type: "reopen"; rules: Rules }
  | { type: "playerLost" }
  /** The page is in view again, and the game may have moved on in another tab or on another device. */
  | { type: "refetch" }
  /** The key is "Enter", "Backspace", or text for `lettersFor`. */
  | { type: "key"; key: string }
  | { type: "fillRow"; word: string }
  | { type: "pickDifficulty"; difficulty: Difficulty }
  | { type: "askForHint" }
  | { type: "giveUp" };

/** A board with its saved input and hint. */
export interface BoardAndInput<B extends Board = Board> {
  board: B;
  input: Input;
  hint: Hint | null;
}

/** An action that an effect dispatches. */
export type EffectAction =
  | { type: "retrying"; retryReason: RetryReason }
  | { type: "catalogLoaded"; catalog: Catalog }
  /** The board that is loading has a cached copy. */
  | ({ type: "cachedBoardFound" } & BoardAndInput)
  /** The front page cannot be loaded, so the last cached game is shown instead. */
  | ({ type: "fallbackBoardFound" } & BoardAndInput<LoadedBoard>)
  | ({ type: "boardLoaded" } & BoardAndInput<LoadedBoard>)
  | { type: "boardMissing"; board: MissingBoard }
  | { type: "moveSucceeded"; game: Game }
  | { type: "hintLoaded"; hint: Hint }
  | { type: "requestFailed"; problem: Problem; playerChanged: boolean };

export type PlayAction = UiAction | EffectAction;

/** A request for the store to make. Each aborts the one before, whose result is never dispatched. */
export type Effect =
  | { type: "load"; source: Source; rules: Rules; catalog: Catalog | null }
  | Move
  | { type: "hint"; gameId: string; row: number };

export const INITIAL_STATE: PlayState = {
  phase: "idle",
  board: { kind: "blank" },
  opened: null,
  catalog: null,
  catalogIsFresh: false,
  input: NO_INPUT,
  hint: null,
  retryReason: null,
  notice: null,
  dropped: [],
  errorCount: 0,
};

/** An unscored row. It is `entered` if its word is queued or in flight. */
export interface InputRow {
  letters: string[];
  entered: boolean;
}

/** The rows of input to render below the scored ones, or from the top of a board that is still loading. */
export function rowsOfInput({ input }: PlayState): InputRow[] {
  return [...input.entered.map(({ letters }) => ({ letters, entered: true })), { letters: input.typed, entered: false }];
}

export interface Shape {
  wordLength: number;
  maxAttempts: number;
  /** This is unset if the language cannot be foreseen. */
  language?: string;
}

/** The size and language of the board. For a blank one, they are those of the game that is expected. */
export function shapeOf({ board, opened, catalog }: PlayState): Shape {
  if (isLoaded(board)) {
    const { word_length, max_attempts, language } = contentsOf(board);
    return { wordLength: word_length, maxAttempts: max_attempts, language };
  }
  const defaults = { wordLength: DEFAULT_LENGTH, maxAttempts: DEFAULT_ATTEMPTS };
  if (!opened || "id" in opened.source) return defaults;

  const { source, rules } = opened;
  const { wordLength, maxAttempts, language } = catalog ? nearestSupported(rules, catalog) : { ...rules, language: undefined };
  if (isPractice(source)) return { wordLength, maxAttempts, language: language?.code };
  return { ...defaults, language: ("language" in source && source.language) || language?.code };
}

export const isPractice = ({ kind }: Source) => kind === "practice" || kind === "newPractice";

/** The source of a board that is loading, with "today" pinned to a date so that it does not change at midnight. */
export function expectedSource({ source, date }: OpenRequest): Source {
  if (isPractice(source)) return { kind: "practice" };
  if (source.kind === "frontPage") return { kind: "date", date };
  return source.kind === "daily" ? { kind: "date", date, language: source.language } : source;
}

/** Whether the page selected the game, as opposed to a link naming it. */
export function isAutoSelected({ opened }: PlayState): boolean {
  return opened !== null && !["game", "puzzle", "race", "date"].includes(opened.source.kind);
}

/** Whether a change of rules can apply to the board at once, with nothing lost. */
export function isPristine(state: PlayState): boolean {
  const { board, input, hint } = state;
  if (hasUnsent(input) || hint) return false;
  if (board.kind !== "game") return board.kind === "unbegun";
  const { puzzle_id, status, history } = board.game;
  return !puzzle_id && isAutoSelected(state) && status === "incomplete" && history.length === 0;
}
