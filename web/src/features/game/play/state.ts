// The states, events and effects of the machine that plays a row. transition.ts has the rules that connect them.

import type { Trouble } from "../../../api/retry";
import type { Difficulty, Game, Hint, Offer, Problem } from "../../../api/types";
import { contentsOf, isFilled, type Board, type FilledBoard, type MissingBoard, type UnbegunPuzzle } from "../board/board";
import type { Rules } from "../rules";
import { rowsAhead, type Draft, type PendingGuess } from "./draft";

/** Where the game on the board comes from. The first three are links to one word, and the others leave the choice to the page. */
export type Source =
  | { kind: "game"; id: string }
  | { kind: "puzzle"; id: string }
  | { kind: "date"; date: string; language?: string }
  | { kind: "frontPage" }
  /** A language here or in "date" is a code from a link, and takes the place of the one in the rules. */
  | { kind: "daily"; language?: string }
  | { kind: "practice" }
  | { kind: "newPractice" };

/** What the machine is waiting for. In every phase but "idle" one request is on its way, and keys wait for its reply. */
export type Phase =
  | { name: "idle" }
  | { name: "loading"; carriedLetters: string[] }
  | { name: "beginningForGuess"; pending: PendingGuess }
  | { name: "guessing"; pending: PendingGuess }
  | { name: "beginningForHint" }
  | { name: "givingUp" }
  | { name: "catchingUp" };

/** A notice is put into words only when it is drawn, because the language of the text can change. */
export type Notice = "tooShort" | Problem;

export interface PlayState {
  phase: Phase;
  board: Board;
  /** How the board was last opened, so that it can be opened again for another player or under other rules. */
  opened: { source: Source; rules: Rules } | null;
  offer: Offer | null;
  /** The letters in the current row. */
  typed: string[];
  /** The keys pressed since the request left. They are played in order once it is answered. */
  waiting: string[];
  /** The hint for this turn. Fetching it is not a phase, because typing goes on meanwhile. */
  hint: Hint | "coming" | null;
  /** Why the request on its way has had to be sent again. */
  trouble: Trouble | null;
  /** Why the last word or request was refused. */
  notice: Notice | null;
  /** The number of refusals so far, which lets the row shake again when the same notice is repeated. */
  refusals: number;
}

/** Something that happened in the page. */
export type PageEvent =
  | { type: "open"; source: Source; rules: Rules; carriedLetters?: string[] }
  | { type: "reopen"; rules: Rules }
  | { type: "playerLost" }
  /** The key is "Enter", "Backspace", or text for `lettersFor`. */
  | { type: "key"; key: string }
  | { type: "fillRow"; word: string }
  | { type: "pickDifficulty"; difficulty: Difficulty }
  | { type: "askForHint" }
  | { type: "giveUp" };

/** What came of an effect. */
export type ServerEvent =
  | { type: "trouble"; trouble: Trouble }
  | { type: "offerArrived"; offer: Offer }
  | { type: "boardArrived"; board: FilledBoard; savedDraft: Draft; savedHint?: Hint }
  | { type: "boardMissing"; board: MissingBoard }
  | { type: "gameArrived"; game: Game }
  | { type: "refused"; problem: Problem; playerChanged: boolean }
  | { type: "hintArrived"; hint: Hint }
  | { type: "hintRefused"; problem: Problem };

export type PlayEvent = PageEvent | ServerEvent;

/** A request for the runner to make. Each one abandons the one before it, whose reply never becomes an event. */
export type Effect =
  | { type: "load"; source: Source; rules: Rules; offer: Offer | null }
  | { type: "begin"; board: UnbegunPuzzle }
  | { type: "guess"; gameId: string; word: string; idempotencyKey: string }
  | { type: "resign"; board: FilledBoard }
  | { type: "read"; gameId: string }
  | { type: "hint"; gameId: string };

export const INITIAL_STATE: PlayState = {
  phase: { name: "idle" },
  board: { kind: "blank" },
  opened: null,
  offer: null,
  typed: [],
  waiting: [],
  hint: null,
  trouble: null,
  notice: null,
  refusals: 0,
};

export function draftOf({ phase, typed, waiting }: PlayState): Draft {
  return { typed, pending: "pending" in phase ? phase.pending : null, waiting };
}

/** A row that has letters and no colours yet. It is entered if its word is on its way, or waits behind one that is. */
export interface InputRow {
  letters: string[];
  entered: boolean;
}

/** The rows of input to draw below the scored ones, or from the top of a board that is still loading. */
export function rowsOfInput(state: PlayState): InputRow[] {
  const { typed, pending, waiting } = draftOf(state);
  if (!pending || !isFilled(state.board)) return [{ letters: typed, entered: false }];
  const rows = [typed, ...rowsAhead(waiting, contentsOf(state.board).word_length)];
  return rows.map((letters, index) => ({ letters, entered: index < rows.length - 1 }));
}

/** Whether the page chose the board's game, as opposed to a link naming it. */
export function isChosenByPage({ opened }: PlayState): boolean {
  return opened !== null && !["game", "puzzle", "date"].includes(opened.source.kind);
}

/** Whether a change of rules can apply to the board at once, with nothing lost. */
export function isUntouched(state: PlayState): boolean {
  const { board } = state;
  if (draftOf(state).pending) return false;
  if (board.kind !== "game") return board.kind === "unbegun";
  const { puzzle_id, status, history } = board.game;
  return !puzzle_id && isChosenByPage(state) && status === "incomplete" && history.length === 0;
}
