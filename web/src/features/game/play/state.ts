// The states, events and effects of the machine that plays a row. transition.ts has the rules that connect them.

import type { Trouble } from "../../../api/retry";
import type { Difficulty, Game, Hint, Offer, Problem } from "../../../api/types";
import { contentsOf, isFilled, type Board, type FilledBoard, type MissingBoard } from "../board/board";
import { nearestOnOffer, USUAL_ATTEMPTS, USUAL_LENGTH, type Rules } from "../rules";
import { isUnsent, NO_INPUT, type Input, type Move } from "./input";

/** A race has a game for the board only once it has started, and only for its racers. */
export interface RaceSource {
  kind: "race";
  id: string;
  gameId?: string;
}

/** Where the game on the board comes from. The first four are links to one word, and the others leave the choice to the page. */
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

/** The request that is on its way. Typing goes on in every phase; only sending waits for "idle". */
export type Phase = "idle" | Effect["type"];

/** A notice is put into words only when it is drawn, because the language of the text can change. */
export type Notice = "tooShort" | "alreadyTried" | "alreadyEntered" | "boardChanged" | Problem;

export interface Opened {
  source: Source;
  rules: Rules;
  /** The browser's date at that moment. */
  date: string;
}

export interface PlayState {
  phase: Phase;
  /** While the phase is "load", this may be the copy that the browser kept. */
  board: Board;
  /** How the board was last opened, so that it can be opened again for another player or under other rules. */
  opened: Opened | null;
  offer: Offer | null;
  /** This is false while the offer is the copy that the browser kept. */
  offerIsFresh: boolean;
  input: Input;
  /** The hint for this turn. */
  hint: Hint | "coming" | null;
  /** Why the request on its way has had to be sent again. */
  trouble: Trouble | null;
  /** Why the last word or request was refused. */
  notice: Notice | null;
  /** The words that left the board unplayed, until the player types again. */
  dropped: string[];
  /** The number of refusals so far, which lets the row shake again when the same notice is repeated. */
  refusals: number;
}

/** Something that happened in the page. */
export type PageEvent =
  | { type: "open"; source: Source; rules: Rules; carriedLetters?: string[] }
  | { type: "reopen"; rules: Rules }
  | { type: "playerLost" }
  /** The page is in view again, and the game may have moved on in another tab or on another device. */
  | { type: "catchUp" }
  /** The key is "Enter", "Backspace", or text for `lettersFor`. */
  | { type: "key"; key: string }
  | { type: "fillRow"; word: string }
  | { type: "pickDifficulty"; difficulty: Difficulty }
  | { type: "askForHint" }
  | { type: "giveUp" };

/** A board, with what the browser has kept of the player's doings on it. */
export interface BoardAndInput<B extends Board = Board> {
  board: B;
  input: Input;
  hint: Hint | null;
}

/** What came of an effect. */
export type EffectEvent =
  | { type: "trouble"; trouble: Trouble }
  | { type: "offerArrived"; offer: Offer }
  /** The browser has kept something of the board that is loading. */
  | ({ type: "boardRecalled" } & BoardAndInput)
  /** The front page cannot be loaded, and the last game that was shown stands in for it. */
  | ({ type: "lastBoardRecalled" } & BoardAndInput<FilledBoard>)
  | ({ type: "boardArrived" } & BoardAndInput<FilledBoard>)
  | { type: "boardMissing"; board: MissingBoard }
  | { type: "gameArrived"; game: Game }
  | { type: "hintArrived"; hint: Hint }
  | { type: "refused"; problem: Problem; playerChanged: boolean };

export type PlayEvent = PageEvent | EffectEvent;

/** A request for the runner to make. Each one abandons the one before it, whose reply never becomes an event. */
export type Effect =
  | { type: "load"; source: Source; rules: Rules; offer: Offer | null }
  | Move
  | { type: "hint"; gameId: string; row: number };

export const INITIAL_STATE: PlayState = {
  phase: "idle",
  board: { kind: "blank" },
  opened: null,
  offer: null,
  offerIsFresh: false,
  input: NO_INPUT,
  hint: null,
  trouble: null,
  notice: null,
  dropped: [],
  refusals: 0,
};

/** A row that has letters and no colours yet. It is entered if its word is on its way, or waits to be sent. */
export interface InputRow {
  letters: string[];
  entered: boolean;
}

/** The rows of input to draw below the scored ones, or from the top of a board that is still loading. */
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
export function shapeOf({ board, opened, offer }: PlayState): Shape {
  if (isFilled(board)) {
    const { word_length, max_attempts, language } = contentsOf(board);
    return { wordLength: word_length, maxAttempts: max_attempts, language };
  }
  const usual = { wordLength: USUAL_LENGTH, maxAttempts: USUAL_ATTEMPTS };
  if (!opened || "id" in opened.source) return usual;

  const { source, rules } = opened;
  const { wordLength, maxAttempts, language } = offer ? nearestOnOffer(rules, offer) : { ...rules, language: undefined };
  if (isPractice(source)) return { wordLength, maxAttempts, language: language?.code };
  return { ...usual, language: ("language" in source && source.language) || language?.code };
}

export const isPractice = ({ kind }: Source) => kind === "practice" || kind === "newPractice";

/** What a blank board stands for, in terms that do not change at midnight. */
export function awaitedBy({ source, date }: Opened): Source {
  if (isPractice(source)) return { kind: "practice" };
  if (source.kind === "frontPage") return { kind: "date", date };
  return source.kind === "daily" ? { kind: "date", date, language: source.language } : source;
}

/** Whether the page chose the board's game, as opposed to a link naming it. */
export function isChosenByPage({ opened }: PlayState): boolean {
  return opened !== null && !["game", "puzzle", "race", "date"].includes(opened.source.kind);
}

/** Whether a change of rules can apply to the board at once, with nothing lost. */
export function isUntouched(state: PlayState): boolean {
  const { board, input, hint } = state;
  if (isUnsent(input) || hint) return false;
  if (board.kind !== "game") return board.kind === "unbegun";
  const { puzzle_id, status, history } = board.game;
  return !puzzle_id && isChosenByPage(state) && status === "incomplete" && history.length === 0;
}
