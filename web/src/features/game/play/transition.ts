// The rules of the machine that plays a row. Everything here is pure: it touches no network, storage, clock or DOM.

import type { Game, Hint, Problem } from "../../../api/types";
import { contentsOf, isFilled, isInPlay, type Board, type FilledBoard } from "../board/board";
import { alphabetOf, lettersFor } from "../keyboard/alphabet";
import type { Rules } from "../rules";
import { edit, EMPTY_DRAFT, remainderOf, type Draft, type PendingGuess } from "./draft";
import type { Effect, Notice, Phase, PlayEvent, PlayState, Source } from "./state";

export interface Step {
  state: PlayState;
  effects: Effect[];
}

export const MOST_WAITING_KEYS = 100;

/**
 * Returns the state after an event, and the requests to make. One event starts at most one new guess, and `freshKey`
 * becomes its idempotency key. An event that makes no sense in the current phase changes nothing.
 */
export function transition(state: PlayState, event: PlayEvent, freshKey: string): Step {
  const idle = state.phase.name === "idle";
  switch (event.type) {
    case "open":
      return open(state, event.source, event.rules, event.carriedLetters);
    case "reopen":
      return reopen(state, event.rules);
    case "playerLost":
      // If a request is on its way, its own reply will show whether the game is gone too.
      return idle ? reopen(state) : stay(state);
    case "key":
      return pressAll(stay(state), keysFor(state, event.key), freshKey);
    case "fillRow":
      return stay(idle ? { ...state, typed: [...event.word], notice: null } : state);
    case "pickDifficulty":
      return stay(state.board.kind === "unbegun" ? { ...state, board: { ...state.board, difficulty: event.difficulty } } : state);
    case "askForHint":
      return askForHint(state);
    case "giveUp":
      return giveUp(state);

    case "trouble":
      return stay({ ...state, trouble: event.trouble });
    case "offerArrived":
      return stay({ ...state, offer: event.offer });
    case "boardArrived":
      return playWaitingKeys(receiveBoard(state, event.board, event.savedDraft, event.savedHint), freshKey);
    case "boardMissing":
      return stay(state.phase.name === "loading" ? { ...withoutInput(answered(state)), board: event.board } : state);
    case "gameArrived":
      return playWaitingKeys(receiveGame(state, event.game), freshKey);
    case "refused":
      if (idle) return stay(state);
      // The game belonged to a player whom this browser no longer is, so the new player's game is looked for.
      if (event.problem.status === 404 && event.playerChanged) return reopen(state);
      return playWaitingKeys(receiveProblem(answered(state), event.problem), freshKey);
    case "hintArrived":
      return stay(state.hint === "coming" ? { ...state, hint: event.hint, trouble: null } : state);
    case "hintRefused":
      return state.hint === "coming" ? receiveProblem({ ...state, hint: null, trouble: null }, event.problem) : stay(state);
  }
}

const stay = (state: PlayState): Step => ({ state, effects: [] });

/** Enters a phase that waits for a request. A hint on its way is abandoned, or a retry could charge it to a later turn. */
function waitFor(state: PlayState, phase: Phase, effect: Effect): Step {
  const hint = state.hint === "coming" ? null : state.hint;
  return { state: { ...state, phase, hint, trouble: null }, effects: [effect] };
}

const answered = (state: PlayState): PlayState => ({ ...state, phase: { name: "idle" }, trouble: null });

const withoutInput = (state: PlayState): PlayState => ({ ...state, typed: [], waiting: [] });

const withRefusal = (state: PlayState, notice: Notice): PlayState => ({ ...state, notice, refusals: state.refusals + 1 });

// What the player does.

function open(state: PlayState, source: Source, rules: Rules, carriedLetters: string[] = []): Step {
  const cleared: PlayState = { ...withoutInput(state), board: { kind: "blank" }, opened: { source, rules }, notice: null, hint: null };
  return waitFor(cleared, { name: "loading", carriedLetters }, { type: "load", source, rules, offer: state.offer });
}

function reopen(state: PlayState, rules?: Rules): Step {
  return state.opened ? open(state, state.opened.source, rules ?? state.opened.rules) : stay(state);
}

/** Presses keys in order. If one of them starts a request, those after it wait. */
function pressAll(step: Step, keys: string[], freshKey: string): Step {
  let { state } = step;
  const effects = [...step.effects];
  for (const key of keys) {
    const next = press(state, key, freshKey);
    state = next.state;
    effects.push(...next.effects);
  }
  return { state, effects };
}

function press(state: PlayState, key: string, freshKey: string): Step {
  const { board, phase, typed, waiting } = state;
  if (phase.name !== "idle") return stay(waiting.length < MOST_WAITING_KEYS ? { ...state, waiting: [...waiting, key] } : state);
  if (!isInPlay(board)) return stay(state);

  const { word_length, history } = contentsOf(board);
  if (key !== "Enter") {
    const edited = edit(typed, key, word_length);
    return stay(edited === typed ? state : { ...state, typed: edited, notice: null });
  }
  if (typed.length === word_length) return guess(state, board, { key: freshKey, row: history.length });
  // Enter on an empty row is usually the second half of a double press, so it draws no complaint.
  return stay(typed.length === 0 ? state : withRefusal(state, "tooShort"));
}

/** Turns typed text into letters of the game. Until a board has loaded its alphabet is unknown, so text is kept as typed. */
function keysFor({ board, offer }: PlayState, pressed: string): string[] {
  if (!isFilled(board) || pressed === "Enter" || pressed === "Backspace") return [pressed];
  return lettersFor(pressed, alphabetOf(contentsOf(board), offer));
}

function guess(state: PlayState, board: FilledBoard, pending: PendingGuess): Step {
  const sending = { ...state, notice: null };
  if (board.kind === "unbegun") return waitFor(sending, { name: "beginningForGuess", pending }, { type: "begin", board });
  const word = state.typed.join("");
  return waitFor(sending, { name: "guessing", pending }, { type: "guess", gameId: board.game.id, word, idempotencyKey: pending.key });
}

function askForHint(state: PlayState): Step {
  const { board, phase, hint } = state;
  if (!isInPlay(board) || phase.name !== "idle" || hint) return stay(state);
  if (board.kind === "unbegun") return waitFor(state, { name: "beginningForHint" }, { type: "begin", board });
  return { state: { ...state, hint: "coming", notice: null }, effects: [{ type: "hint", gameId: board.game.id }] };
}

function giveUp(state: PlayState): Step {
  const { board } = state;
  return isInPlay(board) ? waitFor(withoutInput(state), { name: "givingUp" }, { type: "resign", board }) : stay(state);
}

// What the server answers.

function receiveBoard(state: PlayState, board: FilledBoard, savedDraft: Draft, savedHint?: Hint): Step {
  if (state.phase.name !== "loading") return stay(state);
  const { carriedLetters } = state.phase;
  const shown = { ...answered(state), board };
  if (!isInPlay(shown.board)) return stay(withoutInput(shown));

  const contents = contentsOf(board);
  // A game of any length may be shorter than the one that it replaces.
  const carried = carriedLetters.slice(0, contents.word_length);
  const draft = carried.length > 0 ? { ...EMPTY_DRAFT, typed: carried } : remainderOf(savedDraft, contents);
  const restored = { ...shown, hint: savedHint ?? null, typed: draft.typed, waiting: [...draft.waiting, ...state.waiting] };
  return draft.pending ? guess(restored, board, draft.pending) : stay(restored);
}

function receiveGame(state: PlayState, received: Game): Step {
  const { phase } = state;
  if (phase.name === "idle" || phase.name === "loading") return stay(state);
  const game = laterOf(state.board, received);
  const board: FilledBoard = { kind: "game", game };
  const sameTurn = isFilled(state.board) && contentsOf(state.board).history.length === game.history.length;
  const shown = { ...answered(state), board, hint: sameTurn ? state.hint : null, notice: null };
  if (game.status !== "incomplete") return stay(withoutInput(shown));

  switch (phase.name) {
    case "guessing":
      return stay({ ...shown, typed: [] });
    case "beginningForGuess":
      // If another device has played meanwhile, the player sees its rows before choosing to spend an attempt.
      return game.history.length > 0 ? stay({ ...shown, waiting: [] }) : guess(shown, board, phase.pending);
    case "beginningForHint":
      return askForHint(shown);
    case "givingUp":
    case "catchingUp":
      return stay(shown);
  }
}

/** A guess that is sent again is answered with the game as it stood then, which must not replace a later state. */
function laterOf(board: Board, received: Game): Game {
  if (board.kind !== "game" || board.game.id !== received.id) return received;
  const progress = (game: Game) => game.history.length + (game.status === "incomplete" ? 0 : 1);
  return progress(board.game) > progress(received) ? board.game : received;
}

function receiveProblem(state: PlayState, problem: Problem): Step {
  const { board, waiting } = state;
  if (problem.status === 404) return stay({ ...withoutInput(state), board: { kind: "missing", what: "game" }, notice: null });

  // Another tab has ended the game, or a resignation arrived twice. Either way, the player is shown how it ended.
  if (problem.code === "game_finished" && board.kind === "unbegun") return reopen(state);
  if (problem.code === "game_finished" && board.kind === "game") {
    return waitFor(withoutInput(state), { name: "catchingUp" }, { type: "read", gameId: board.game.id });
  }

  // The waiting keys were meant for the next row and are dropped, unless they begin by correcting this one.
  const correcting = waiting.find((key) => key !== "Enter") === "Backspace";
  return stay(withRefusal({ ...state, waiting: correcting ? waiting : [] }, problem));
}

/** Presses the waiting keys again. Those that came before the board have yet to be turned into its letters. */
function playWaitingKeys({ state, effects }: Step, freshKey: string): Step {
  const keys = state.waiting.flatMap((key) => keysFor(state, key));
  return pressAll({ state: { ...state, waiting: [] }, effects }, keys, freshKey);
}
