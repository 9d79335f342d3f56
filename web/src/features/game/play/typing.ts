// How a key changes the input. Updates are optimistic: nothing here waits for the server.

import { contentsOf, isInPlay, isLoaded } from "../board/board";
import { alphabetOf, lettersFor } from "../keyboard/alphabet";
import { edit, wordOf } from "./input";
import { shapeOf, type Notice, type PlayState } from "./state";

export const withError = (state: PlayState, notice: Notice): PlayState => ({ ...state, notice, errorCount: state.errorCount + 1 });

/** The words on the board from the top, whether they have been scored or only entered. */
export function wordsOnBoard({ board, input }: PlayState): string[] {
  const scored = isLoaded(board) ? contentsOf(board).history : [];
  return [...scored.map(({ guess }) => guess), ...input.entered.map(wordOf)];
}

/** The letters of the board's language that typed text counts as. */
export function lettersOnBoard(state: PlayState, text: string): string[] {
  const { board, catalog } = state;
  const game = isLoaded(board) ? contentsOf(board) : { language: shapeOf(state).language ?? "", keyboard: {} };
  return lettersFor(text, alphabetOf(game, catalog));
}

function acceptsKeys(state: PlayState): boolean {
  const playable = isInPlay(state.board) || state.board.kind === "blank";
  return playable && state.input.gaveUpAfter === null && wordsOnBoard(state).length < shapeOf(state).maxAttempts;
}

/** `idempotencyKey` is used if the key submits a word. */
export function press(state: PlayState, key: string, idempotencyKey: string): PlayState {
  if (!acceptsKeys(state)) return state;
  if (key === "Enter") return enter(state, idempotencyKey);

  const { entered, typed } = state.input;
  // The word may have arrived already, so it cannot be taken back.
  if (key === "Backspace" && typed.length === 0) return entered.length > 0 ? withError(state, "alreadyEntered") : state;
  const keys = key === "Backspace" ? [key] : lettersOnBoard(state, key);
  const edited = keys.reduce((row, next) => edit(row, next, shapeOf(state).wordLength), typed);
  return edited === typed ? state : withTyped(state, edited);
}

/** Puts a whole word in the row, without entering it. */
export const fillRow = (state: PlayState, word: string) => (acceptsKeys(state) ? withTyped(state, [...word]) : state);

const withTyped = (state: PlayState, typed: string[]): PlayState => ({ ...state, input: { ...state.input, typed }, notice: null, dropped: [] });

function enter(state: PlayState, key: string): PlayState {
  const { entered, typed } = state.input;
  // Enter on an empty row is usually a double press, so it shows no error.
  if (typed.length === 0) return state;
  if (typed.length < shapeOf(state).wordLength) return withError(state, "tooShort");
  const above = wordsOnBoard(state);
  if (above.includes(typed.join(""))) return withError(state, "alreadyTried");

  const word = { letters: typed, key, row: above.length };
  return withTyped({ ...state, input: { ...state.input, entered: [...entered, word] } }, []);
}
