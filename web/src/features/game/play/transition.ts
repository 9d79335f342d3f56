// The rules of the machine that plays a row. Everything here is pure: it touches no network, storage, clock or DOM.

import type { Problem } from "../../../api/types";
import { boardId, contentsOf, isFilled, isInPlay, type FilledBoard } from "../board/board";
import { dropInput, receiveBoard, receiveGame, refuse, refuseAll } from "./arrivals";
import { isEmpty, isUnsent, nextMove, NO_INPUT } from "./input";
import { awaitedBy, isPractice, type Effect, type Opened, type PlayEvent, type PlayState, type Source } from "./state";
import { fillRow, press, wordsOnBoard } from "./typing";

export interface Step {
  state: PlayState;
  effect?: Effect;
}

/** What the runner knows and the machine cannot. */
export interface Moment {
  /** If the event enters a word, this becomes its idempotency key. */
  freshKey: string;
  today: string;
}

/** Returns the state after an event, and the request to make. An event that makes no sense in the current phase changes nothing. */
export function transition(state: PlayState, event: PlayEvent, moment: Moment): Step {
  const step = apply(state, event, moment);
  return step.effect ? step : sendNext(step.state);
}

function apply(state: PlayState, event: PlayEvent, { freshKey, today }: Moment): Step {
  const { board, phase, input } = state;
  const loading = phase === "load";
  const answered: PlayState = { ...state, phase: "idle", trouble: null };
  switch (event.type) {
    case "open":
      return open(state, { source: event.source, rules: event.rules, date: today }, event.carriedLetters);
    case "reopen":
      // An entered word was meant for the board that the old rules chose.
      return state.opened && !isUnsent(input) ? load({ ...state, opened: { ...state.opened, rules: event.rules } }) : { state };
    case "playerLost":
      // If a request is on its way, its own reply will show whether the game is gone too.
      return phase === "idle" ? openForAnotherPlayer(state) : { state };
    case "catchUp":
      return phase === "idle" && (isInPlay(board) || board.kind === "blank") ? catchUp(state) : { state };
    case "key":
      return { state: press(state, event.key, freshKey) };
    case "fillRow":
      return { state: fillRow(state, event.word) };
    case "pickDifficulty":
      if (board.kind !== "unbegun") return { state };
      // A request to begin the puzzle that is still unanswered is made afresh.
      return { state: { ...state, board: { ...board, difficulty: event.difficulty }, phase: phase === "begin" ? "idle" : phase } };
    case "askForHint":
      return { state: isInPlay(board) && !state.hint && !isUnsent(input) ? { ...state, hint: "coming", notice: null } : state };
    case "giveUp":
      return { state: isInPlay(board) ? { ...state, input: { ...input, typed: [], gaveUpAfter: wordsOnBoard(state).length }, notice: null } : state };

    case "trouble":
      return { state: { ...state, trouble: event.trouble } };
    case "offerArrived":
      return { state: { ...state, offer: event.offer, offerIsFresh: true } };
    case "boardRecalled":
    case "lastBoardRecalled": {
      const isUnused = loading && board.kind === "blank" && isEmpty(input);
      return { state: isUnused ? { ...state, board: event.board, input: event.input, hint: event.hint } : state };
    }
    case "boardArrived": {
      if (!loading) return { state };
      const meant = boardMeantInstead(state, event.board, today);
      return meant ? load(state, meant) : { state: receiveBoard(answered, event) };
    }
    case "boardMissing":
      return { state: loading ? { ...dropInput(answered), board: event.board } : state };
    case "gameArrived": {
      if (phase === "idle" || loading || phase === "hint") return { state };
      // The server may spell an accepted word otherwise than it was typed, so the word is not looked for on the board.
      const rest = phase === "guess" ? { ...input, entered: input.entered.slice(1) } : input;
      return { state: receiveGame({ ...answered, input: rest }, event.game) };
    }
    case "hintArrived":
      return { state: phase === "hint" ? { ...answered, hint: event.hint } : state };
    case "refused":
      return phase === "idle" ? { state } : receiveProblem(state, event.problem, event.playerChanged);
  }
}

const request = (state: PlayState, effect: Effect): Step => ({ state: { ...state, phase: effect.type }, effect });

/** Sends the next thing that the player has asked for, if the way is clear. */
function sendNext(state: PlayState): Step {
  const { board, phase, input } = state;
  // A move abandons a hint, which would otherwise be counted against a row that it could no longer help.
  const overtakesHint = isUnsent(input) && state.hint === "coming";
  if (overtakesHint) return sendNext({ ...state, hint: null, phase: phase === "hint" ? "idle" : phase });
  // The board was refused, and entering a word is a way to ask again.
  if (phase === "idle" && board.kind === "blank" && isUnsent(input)) return load(state);
  if (phase !== "idle" || !isInPlay(board)) return { state };

  const effect = nextMove(board, input) ?? (state.hint === "coming" && nextForHint(board));
  return effect ? request({ ...state, trouble: null }, effect) : { state };
}

function nextForHint(board: FilledBoard): Effect {
  return board.kind === "unbegun" ? { type: "begin", board } : { type: "hint", gameId: board.game.id, row: board.game.history.length };
}

function open(state: PlayState, opened: Opened, typed: string[] = []): Step {
  const blank = { board: { kind: "blank" }, input: { ...NO_INPUT, typed }, hint: null, trouble: null, notice: null } as const;
  return load({ ...state, ...blank, dropped: [], opened });
}

/** Asks the server for a board: by default, for the one that was opened. */
function load(state: PlayState, source = state.opened?.source): Step {
  if (!state.opened || !source) return { state };
  return request(state, { type: "load", source, rules: state.opened.rules, offer: state.offerIsFresh ? state.offer : null });
}

const sourceOf = (board: FilledBoard): Source => (board.kind === "game" ? { kind: "game", id: board.game.id } : { kind: "puzzle", id: board.puzzle.id });

/**
 * While a board loads, the date may change, or the copy on show may turn out to be of another game. Whatever the player has
 * entered meanwhile belongs to the board that they saw, which is then the one to load.
 */
function boardMeantInstead({ board, input, opened }: PlayState, arrived: FilledBoard, today: string): Source | null {
  if (!isUnsent(input) || !opened) return null;
  if (isFilled(board)) return boardId(board) === boardId(arrived) ? null : sourceOf(board);
  const awaited = awaitedBy(opened);
  const dateHasChanged = awaited.kind === "date" && awaited.date < today && awaited.date < (contentsOf(arrived).puzzle_date ?? "");
  return dateHasChanged ? awaited : null;
}

/** Reads the board again. If it never loaded, that is tried again. */
const catchUp = (state: PlayState) => (isFilled(state.board) ? load(state, sourceOf(state.board)) : load({ ...state, notice: null }));

/** The board belonged to a player whom this browser no longer is. Its unplayed word stays in the row, and is not sent. */
function openForAnotherPlayer(state: PlayState): Step {
  if (!state.opened) return { state };
  const { source } = state.opened;
  const { entered, typed } = state.input;
  // Opening practice would make a new player, which nobody has asked for.
  return open(state, { ...state.opened, source: isPractice(source) ? { kind: "frontPage" } : source }, entered[0]?.letters ?? typed);
}

function receiveProblem(waiting: PlayState, problem: Problem, playerChanged: boolean): Step {
  const state: PlayState = { ...waiting, phase: "idle", trouble: null, hint: waiting.hint === "coming" ? null : waiting.hint };
  switch (problem.code) {
    case "game_not_found":
    case "puzzle_not_found":
      return playerChanged ? openForAnotherPlayer(state) : { state: { ...dropInput(state), board: { kind: "missing", what: "game" } } };
    case "wrong_turn":
    case "game_finished":
      return catchUp(state);
    case "invalid_guess":
      // The operator may have replaced a daily's word with one of another length.
      return state.board.kind === "unbegun" ? catchUp(refuse(state, problem)) : { state: refuse(state, problem) };
    default: {
      // A refused word does not undo giving up after it. Any other refusal does, or it would be sent for ever.
      const wordWasRefused = state.input.entered.length > 0 && waiting.phase !== "load";
      return { state: wordWasRefused ? refuse(state, problem) : refuseAll(state, problem) };
    }
  }
}
