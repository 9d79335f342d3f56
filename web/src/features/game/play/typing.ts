// What a key does to the machine's input. Nothing here waits for the server, so every key shows at once.

import { contentsOf, isFilled, isInPlay } from "../board/board";
import { alphabetOf, lettersFor } from "../keyboard/alphabet";
import { edit, wordOf } from "./input";
import { shapeOf, type Notice, type PlayState } from "./state";

export const withRefusal = (state: PlayState, notice: Notice): PlayState => ({ ...state, notice, refusals: state.refusals + 1 });

/** The words on the board from the top, whether they have been scored or only entered. */
export function wordsOnBoard({ board, input }: PlayState): string[] {
  const scored = isFilled(board) ? contentsOf(board).history : [];
  return [...scored.map(({ guess }) => guess), ...input.entered.map(wordOf)];
}

/** The letters of the board's language that typed text counts as. */
export function lettersOnBoard(state: PlayState, text: string): string[] {
  const { board, offer } = state;
  const game = isFilled(board) ? contentsOf(board) : { language: shapeOf(state).language ?? "", keyboard: {} };
  return lettersFor(text, alphabetOf(game, offer));
}

function takesKeys(state: PlayState): boolean {
  const playable = isInPlay(state.board) || state.board.kind === "blank";
  return playable && state.input.gaveUpAfter === null && wordsOnBoard(state).length < shapeOf(state).maxAttempts;
}

/** Returns the state after a key. If the key enters a word, `freshKey` becomes that word's idempotency key. */
export function press(state: PlayState, key: string, freshKey: string): PlayState {
  if (!takesKeys(state)) return state;
  if (key === "Enter") return enter(state, freshKey);

  const { entered, typed } = state.input;
  // The word may have arrived already, so it cannot be taken back.
  if (key === "Backspace" && typed.length === 0) return entered.length > 0 ? withRefusal(state, "alreadyEntered") : state;
  const keys = key === "Backspace" ? [key] : lettersOnBoard(state, key);
  const edited = keys.reduce((row, next) => edit(row, next, shapeOf(state).wordLength), typed);
  return edited === typed ? state : withTyped(state, edited);
}

/** Puts a whole word in the row, without entering it. */
export const fillRow = (state: PlayState, word: string) => (takesKeys(state) ? withTyped(state, [...word]) : state);

const withTyped = (state: PlayState, typed: string[]): PlayState => ({ ...state, input: { ...state.input, typed }, notice: null, dropped: [] });

function enter(state: PlayState, key: string): PlayState {
  const { entered, typed } = state.input;
  // Enter on an empty row is usually the second half of a double press, so it draws no complaint.
  if (typed.length === 0) return state;
  if (typed.length < shapeOf(state).wordLength) return withRefusal(state, "tooShort");
  const above = wordsOnBoard(state);
  if (above.includes(typed.join(""))) return withRefusal(state, "alreadyTried");

  const word = { letters: typed, key, row: above.length };
  return withTyped({ ...state, input: { ...state.input, entered: [...entered, word] } }, []);
}
