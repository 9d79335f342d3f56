// Sends a move. Each is tied to a row, so it cannot be applied to a board that has changed.

import { createGame, fetchGame, resign, sendGuess } from "../../../api/games";
import type { CallOptions, Reply } from "../../../api/retry";
import type { Game } from "../../../api/types";
import { wordOf, type Move } from "./input";

export async function sendMove(move: Move, call: CallOptions): Promise<Reply<Game>> {
  switch (move.type) {
    case "begin": {
      const { board, firstWord } = move;
      // Beginning a puzzle fixes its difficulty, so it is not begun for a word that would be refused.
      return createGame({ puzzle_id: board.puzzle.id, difficulty: board.difficulty, if_guess_valid: firstWord && wordOf(firstWord) }, call);
    }
    case "guess":
      return sendGuess(move.gameId, { guess: wordOf(move.word), turn: move.word.row + 1 }, move.word.key, call);
    case "resign": {
      // The game may have gone further than the player saw, while this device was offline.
      const read = await fetchGame(move.gameId, call);
      const isAsSeen = read.value?.status === "incomplete" && read.value.history.length <= move.afterRows;
      return isAsSeen ? resign(move.gameId, call) : read;
    }
  }
}
