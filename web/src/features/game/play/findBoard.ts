// Asks the server for the game or puzzle that a source stands for.

import { createGame, readGame } from "../../../api/games";
import { readDaily, readPuzzle, readToday } from "../../../api/puzzles";
import type { Call, Reply } from "../../../api/retry";
import type { Game, Offer, Puzzle } from "../../../api/types";
import { localDate } from "../../../lib/dates";
import type { FilledBoard, MissingBoard } from "../board/board";
import { languageNamed, languageOf, practiceOptions, type Rules } from "../rules";
import { lastPracticeId, tabGameId } from "./saved";
import type { Source } from "./state";

type Found = Reply<FilledBoard | MissingBoard>;

export async function findBoard(source: Source, rules: Rules, offer: Offer, call: Call): Promise<Found> {
  switch (source.kind) {
    case "game":
      return boardOfGame(await readGame(source.id, call));
    case "puzzle":
      return boardOfPuzzle(await readPuzzle(source.id, call), rules, call);
    case "daily":
    case "date":
      return findDaily(source, rules, offer, call);
    case "newPractice":
      return boardOfGame(await createGame(practiceOptions(rules, offer), call));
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

async function findDaily(source: Extract<Source, { kind: "daily" | "date" }>, rules: Rules, offer: Offer, call: Call): Promise<Found> {
  const language = source.language ? languageNamed(source.language, offer)?.code : languageOf(rules, offer);
  if (!language) return { value: { kind: "missing", what: "list" } };
  if (source.kind === "daily") return boardOfPuzzle(await readToday(language, call), rules, call);
  const reply = await readDaily(language, { date: source.date }, call);
  return reply.problem ? { value: { kind: "missing", what: "date" } } : boardOfPuzzle(reply, rules, call);
}

const readRemembered = async (id: string | undefined, call: Call) => (id ? (await readGame(id, call)).value : undefined);

/** Resumes the last practice game if it is unfinished and of the chosen list, and otherwise starts a new one. */
async function findPractice(rules: Rules, offer: Offer, call: Call): Promise<Found> {
  const last = await readRemembered(lastPracticeId(), call);
  if (last?.status === "incomplete" && last.language === languageOf(rules, offer)) return { value: { kind: "game", game: last } };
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
