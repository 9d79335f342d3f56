// The requests that move a game on. Each names the row that it is meant for, so none can land on a board that has changed.

import { createGame, readGame, resign, sendGuess } from "../../../api/games";
import type { Call, Reply } from "../../../api/retry";
import type { Game } from "../../../api/types";
import type { UnbegunPuzzle } from "../board/board";
import { wordOf, type EnteredWord } from "./input";

/** Beginning a puzzle fixes its difficulty, so it is not begun for a word that would be refused. */
export const begin = ({ puzzle, difficulty }: UnbegunPuzzle, firstWord: EnteredWord | undefined, call: Call) =>
  createGame({ puzzle_id: puzzle.id, difficulty, if_guess_valid: firstWord && wordOf(firstWord) }, call);

export const guess = (gameId: string, word: EnteredWord, call: Call) => sendGuess(gameId, { guess: wordOf(word), turn: word.row + 1 }, word.key, call);

/** Gives up unless the game has gone further than the player saw, as it may have while this device was offline. */
export async function giveUp(gameId: string, afterRows: number, call: Call): Promise<Reply<Game>> {
  const read = await readGame(gameId, call);
  return read.value?.status === "incomplete" && read.value.history.length <= afterRows ? resign(gameId, call) : read;
}
