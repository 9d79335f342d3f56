// How a key changes the input. Updates are optimistic: nothing here waits for the server.

import { isSign, joinsTile, lettersFor, standardTile } from "./alphabet.ts";
import { contentsOf, isInPlay, isLoaded } from "./board.ts";
import { wordOf } from "./input.ts";
import { languageOnBoard, shapeOf, type Notice, type PlayState } from "./state.ts";

export const withError = (state: PlayState, notice: Notice): PlayState => ({ ...state, notice, errorCount: state.errorCount + 1 });

export const scoredWords = ({ board }: PlayState) => (isLoaded(board) ? contentsOf(board).history.map(({ guess }) => guess) : []);

/** The words on the board from the top, whether they have been scored or only entered. */
export const wordsOnBoard = (state: PlayState) => [...scoredWords(state), ...state.input.entered.map(wordOf)];

/** The letters of the board's language that typed text counts as. A blank, "_", is in every language. */
export const lettersOnBoard = (state: PlayState, text: string) => lettersFor(text, text === "_" ? undefined : languageOnBoard(state));

/** `idempotencyKey` is used if the key submits a word. */
export function press(state: PlayState, key: string, idempotencyKey: string, now: number): PlayState {
  const isPlayable = isInPlay(state.board) || state.board.kind === "blank";
  if (!isPlayable || state.input.gaveUpAfter !== null || wordsOnBoard(state).length >= shapeOf(state).max_attempts) return state;
  if (key === "Enter") return enter(state, idempotencyKey, now);

  const { entered, typed } = state.input;
  // The word may have arrived already, so it cannot be taken back.
  if (key === "Backspace" && typed.length === 0) return entered.length > 0 ? withError(state, "alreadyEntered") : state;
  if (key === "Backspace") return withTyped(state, typed.slice(0, -1));
  if (key === "Clear") return withTyped(state, []);
  const letters = lettersOnBoard(state, key);
  if (letters.length === 0 && /^\p{L}\p{M}*$/u.test(key)) return withError(state, "foreignLetter");
  const edited = withLetters(state, typed, letters);
  return edited.join() === typed.join() ? state : withTyped(state, edited);
}

/** Adds keys to a row of tiles. */
export function withLetters(state: PlayState, tiles: string[], letters: string[]) {
  const language = languageOnBoard(state);
  return letters.reduce((row, letter) => {
    const isFull = row.length >= shapeOf(state).word_length;
    // Once the row is full, a letter goes in its first blank.
    const next = isFull && row.includes("_") ? row.indexOf("_") : row.length;
    // A letter such as SCH may be completed from two tiles.
    const joined = [2, 1].find((count) => next >= count && joinsTile(row.slice(next - count, next), letter, language));
    if (joined) return [...row.slice(0, next - joined), standardTile(row.slice(next - joined, next).join("") + letter), ...row.slice(next)];
    if (isSign(letter)) return row;
    return isFull ? row.map((old, place) => (place === next ? letter : old)) : [...row, letter];
  }, tiles);
}

const withTyped = (state: PlayState, typed: string[]): PlayState => ({ ...state, input: { ...state.input, typed }, notice: null, heldUntil: 0 });

function enter(state: PlayState, key: string, now: number): PlayState {
  const { entered, typed } = state.input;
  // Enter on an empty row is usually a double press, so it shows no error.
  if (typed.length === 0) return state;
  if (typed.length < shapeOf(state).word_length || typed.includes("_")) return withError(state, "tooShort");
  const above = wordsOnBoard(state);
  if (above.includes(typed.join(""))) return withError(state, "alreadyTried");
  if (now < state.heldUntil) return withError(state, "boardChanged");

  const word = { letters: typed, key, row: above.length };
  return withTyped({ ...state, input: { ...state.input, entered: [...entered, word] }, notPlayed: [] }, []);
}
