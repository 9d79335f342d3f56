// Asks the server for the game or puzzle that a source stands for.

import { createGame, readGame } from "../../../api/games";
import { readDaily, readPuzzle, readToday } from "../../../api/puzzles";
import type { Call, Reply } from "../../../api/retry";
import { savedPlayer } from "../../../api/token";
import type { Game, Offer, Puzzle } from "../../../api/types";
import { localDate } from "../../../lib/dates";
import type { BoardContents, FilledBoard, MissingBoard, UnbegunPuzzle } from "../board/board";
import { followsRules, languageNamed, languageOf, practiceOptions, type Rules } from "../rules";
import { isUnsent, NO_INPUT } from "./input";
import { lastPracticeId, savedBoard, tabGameId } from "./saved";
import type { Source } from "./state";

type Found = Reply<FilledBoard | MissingBoard>;

export async function findBoard(source: Source, rules: Rules, offer: Offer, call: Call): Promise<Found> {
  switch (source.kind) {
    case "game":
      return boardOfGame(await readGame(source.id, call));
    case "puzzle":
      return findPuzzle(source.id, rules, call);
    case "race":
      return source.gameId ? boardOfGame(await readGame(source.gameId, call)) : { value: { kind: "missing", what: "game" } };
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

/** The player's own difficulty applies unless the puzzle's author asked for a harder one than normal. */
export function unbegunBoard(puzzle: Puzzle, rules: Rules): UnbegunPuzzle {
  return { kind: "unbegun", puzzle, difficulty: puzzle.difficulty === "normal" ? rules.difficulty : puzzle.difficulty };
}

function boardOfPuzzle({ value: puzzle, problem }: Reply<Puzzle>, rules: Rules): Found {
  if (problem) return { problem };
  return { value: puzzle.game ? { kind: "game", game: puzzle.game } : unbegunBoard(puzzle, rules) };
}

async function findPuzzle(id: string, rules: Rules, call: Call): Promise<Found> {
  const reply = await readPuzzle(id, call);
  if (reply.problem?.code !== "puzzle_not_found" || !savedPlayer().token) return boardOfPuzzle(reply, rules);
  // A game outlives a challenge that has been deleted. Asking to begin it returns that game, and can begin nothing.
  const begun = await createGame({ puzzle_id: id }, call);
  return boardOfGame(begun);
}

async function findDaily(source: Extract<Source, { kind: "daily" | "date" }>, rules: Rules, offer: Offer, call: Call): Promise<Found> {
  const language = source.language ? languageNamed(source.language, offer)?.code : languageOf(rules, offer);
  if (!language) return { value: { kind: "missing", what: "list" } };
  const reply = await (source.kind === "daily" ? readToday(language, call) : readDaily(language, { date: source.date }, call));
  return hasNoDaily(reply) ? { value: { kind: "missing", what: "date" } } : boardOfPuzzle(reply, rules);
}

const hasNoDaily = ({ problem }: Reply<unknown>) => problem?.code === "puzzle_not_found" || problem?.code === "invalid_request";

/** Reads a game that the browser remembers. It is no problem if that is gone. */
async function readRemembered(id: string | undefined, call: Call): Promise<Reply<Game | null>> {
  const reply = id ? await readGame(id, call) : null;
  return !reply || reply.problem?.code === "game_not_found" ? { value: null } : reply;
}

/** An unfinished practice game is resumed if it follows the rules, or if it is of the chosen list and has been played in. */
export function isWorthResuming(game: Game, rules: Rules, offer: Offer): boolean {
  if (game.status !== "incomplete" || game.language !== languageOf(rules, offer)) return false;
  const playedIn = game.history.length > 0 || game.hints_used > 0 || isUnsent(savedBoard(game.id)?.input ?? NO_INPUT);
  return playedIn || followsRules(game, rules, offer);
}

async function findPractice(rules: Rules, offer: Offer, call: Call): Promise<Found> {
  const { value: last, problem } = await readRemembered(lastPracticeId(), call);
  if (problem) return { problem };
  if (last && isWorthResuming(last, rules, offer)) return { value: { kind: "game", game: last } };
  return findBoard({ kind: "newPractice" }, rules, offer, call);
}

/** Whether this is a finished daily of an earlier date. */
export const isStale = ({ puzzle_date, status }: BoardContents) => puzzle_date !== undefined && puzzle_date < localDate() && status !== "incomplete";

/** Returns to the tab's own game unless that is stale. Failing that, it opens today's daily, or practice if there is none. */
async function findFrontPage(rules: Rules, offer: Offer, call: Call): Promise<Found> {
  const { value: own, problem } = await readRemembered(tabGameId(), call);
  if (problem) return { problem };
  if (own && !isStale(own)) return { value: { kind: "game", game: own } };
  const daily = await findBoard({ kind: "daily" }, rules, offer, call);
  return daily.value?.kind === "missing" ? findPractice(rules, offer, call) : daily;
}
