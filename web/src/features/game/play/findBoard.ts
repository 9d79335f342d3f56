// Asks the server for the game or puzzle that a source stands for.

import { createGame, readGame } from "../../../api/games";
import { readPuzzle, readToday } from "../../../api/puzzles";
import type { Call, Reply } from "../../../api/retry";
import type { Game, Offer, Puzzle } from "../../../api/types";
import { localDate } from "../../../lib/dates";
import type { FilledBoard } from "../board/board";
import { languageOf, optionsOf, type Rules } from "../rules";
import { lastPracticeId, tabGameId } from "./saved";
import type { Source } from "./state";

type Found = Reply<FilledBoard>;

export async function findBoard(source: Source, rules: Rules, offer: Offer, call: Call): Promise<Found> {
  switch (source.kind) {
    case "game":
      return boardOfGame(await readGame(source.id, call));
    case "puzzle":
      return boardOfPuzzle(await readPuzzle(source.id, call), rules, call);
    case "daily":
      return boardOfPuzzle(await readToday(languageOf(rules, offer), call), rules, call);
    case "newPractice":
      return boardOfGame(await createGame(optionsOf(rules, offer), call));
    case "practice":
      return findPractice(rules, offer, call);
    case "frontPage":
      return findFrontPage(rules, offer, call);
  }
}

const boardOfGame = (reply: Reply<Game>): Found => (reply.problem ? reply : { value: { kind: "game", game: reply.value } });

async function boardOfPuzzle(reply: Reply<Puzzle>, rules: Rules, call: Call): Promise<Found> {
  if (reply.problem) return reply;
  const puzzle = reply.value;
  if (puzzle.game_id) return boardOfGame(await readGame(puzzle.game_id, call));
  // The player's own difficulty applies unless the puzzle's author asked for a harder one than normal.
  const difficulty = puzzle.difficulty === "normal" ? rules.difficulty : puzzle.difficulty;
  return { value: { kind: "unbegun", puzzle, difficulty } };
}

const readRemembered = async (id: string | undefined, call: Call) => (id ? (await readGame(id, call)).value : undefined);

/** Resumes the last practice game if it is unfinished, and otherwise starts a new one. */
async function findPractice(rules: Rules, offer: Offer, call: Call): Promise<Found> {
  const last = await readRemembered(lastPracticeId(), call);
  if (last?.status === "incomplete") return { value: { kind: "game", game: last } };
  return findBoard({ kind: "newPractice" }, rules, offer, call);
}

/**
 * Returns to the tab's own game, unless that is a finished daily of an earlier date. Failing that, it opens today's
 * daily, or practice if the language has no daily.
 */
async function findFrontPage(rules: Rules, offer: Offer, call: Call): Promise<Found> {
  const own = await readRemembered(tabGameId(), call);
  const stale = own?.puzzle_date && own.puzzle_date < localDate() && own.status !== "incomplete";
  if (own && !stale) return { value: { kind: "game", game: own } };
  const daily = await findBoard({ kind: "daily" }, rules, offer, call);
  return daily.value ? daily : findPractice(rules, offer, call);
}
