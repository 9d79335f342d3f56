// Fetches the game or puzzle for a `Source`.

import { createGame, fetchGame } from "../../../api/games";
import { fetchDaily, fetchPuzzle, fetchTodaysDaily } from "../../../api/puzzles";
import type { CallOptions, Reply } from "../../../api/retry";
import { savedPlayer } from "../../../api/token";
import type { Catalog, Game, Puzzle } from "../../../api/types";
import { localDate } from "../../../lib/dates";
import type { BoardContents, LoadedBoard, MissingBoard, UnbegunPuzzle } from "../board/board";
import { findLanguage, followsRules, languageOf, practiceOptions, type Rules } from "../rules";
import { hasUnsent, NO_INPUT } from "./input";
import type { Source } from "./state";
import { lastPracticeId, savedBoard, tabGameId } from "./storage";

type BoardReply = Reply<LoadedBoard | MissingBoard>;

export async function fetchBoard(source: Source, rules: Rules, catalog: Catalog, call: CallOptions): Promise<BoardReply> {
  switch (source.kind) {
    case "game":
      return boardOfGame(await fetchGame(source.id, call));
    case "puzzle":
      return fetchPuzzleBoard(source.id, rules, call);
    case "race":
      return source.gameId ? boardOfGame(await fetchGame(source.gameId, call)) : { value: { kind: "missing", what: "game" } };
    case "daily":
    case "date":
      return fetchDailyBoard(source, rules, catalog, call);
    case "newPractice":
      return boardOfGame(await createGame(practiceOptions(rules, catalog), call));
    case "practice":
      return fetchPracticeBoard(rules, catalog, call);
    case "frontPage":
      return fetchFrontPageBoard(rules, catalog, call);
  }
}

const boardOfGame = (reply: Reply<Game>): BoardReply => (reply.problem ? reply : { value: { kind: "game", game: reply.value } });

/** The player's own difficulty applies unless the puzzle's author asked for a harder one than normal. */
export function unbegunBoard(puzzle: Puzzle, rules: Rules): UnbegunPuzzle {
  return { kind: "unbegun", puzzle, difficulty: puzzle.difficulty === "normal" ? rules.difficulty : puzzle.difficulty };
}

function boardOfPuzzle({ value: puzzle, problem }: Reply<Puzzle>, rules: Rules): BoardReply {
  if (problem) return { problem };
  return { value: puzzle.game ? { kind: "game", game: puzzle.game } : unbegunBoard(puzzle, rules) };
}

async function fetchPuzzleBoard(id: string, rules: Rules, call: CallOptions): Promise<BoardReply> {
  const reply = await fetchPuzzle(id, call);
  if (reply.problem?.code !== "puzzle_not_found" || !savedPlayer().token) return boardOfPuzzle(reply, rules);
  // The challenge was deleted, but the player's game of it may remain. POST /games returns that game, or fails.
  const begun = await createGame({ puzzle_id: id }, call);
  return boardOfGame(begun);
}

async function fetchDailyBoard(source: Extract<Source, { kind: "daily" | "date" }>, rules: Rules, catalog: Catalog, call: CallOptions): Promise<BoardReply> {
  const language = source.language ? findLanguage(source.language, catalog)?.code : languageOf(rules, catalog);
  if (!language) return { value: { kind: "missing", what: "list" } };
  const reply = await (source.kind === "daily" ? fetchTodaysDaily(language, call) : fetchDaily(language, { date: source.date }, call));
  return hasNoDaily(reply) ? { value: { kind: "missing", what: "date" } } : boardOfPuzzle(reply, rules);
}

const hasNoDaily = ({ problem }: Reply<unknown>) => problem?.code === "puzzle_not_found" || problem?.code === "invalid_request";

/** Returns null if there is no id, or if the game is gone. */
async function fetchGameIfExists(id: string | undefined, call: CallOptions): Promise<Reply<Game | null>> {
  const reply = id ? await fetchGame(id, call) : null;
  return !reply || reply.problem?.code === "game_not_found" ? { value: null } : reply;
}

/** An unfinished practice game is resumed if it follows the rules, or if it is of the chosen list and has been played in. */
export function isWorthResuming(game: Game, rules: Rules, catalog: Catalog): boolean {
  if (game.status !== "incomplete" || game.language !== languageOf(rules, catalog)) return false;
  const playedIn = game.history.length > 0 || game.hints_used > 0 || hasUnsent(savedBoard(game.id)?.input ?? NO_INPUT);
  return playedIn || followsRules(game, rules, catalog);
}

async function fetchPracticeBoard(rules: Rules, catalog: Catalog, call: CallOptions): Promise<BoardReply> {
  const { value: last, problem } = await fetchGameIfExists(lastPracticeId(), call);
  if (problem) return { problem };
  if (last && isWorthResuming(last, rules, catalog)) return { value: { kind: "game", game: last } };
  return fetchBoard({ kind: "newPractice" }, rules, catalog, call);
}

/** Whether this is a finished daily of an earlier date. */
export const isPastDaily = ({ puzzle_date, status }: BoardContents) => puzzle_date !== undefined && puzzle_date < localDate() && status !== "incomplete";

/** Resumes this tab's game unless it is a finished past daily. Otherwise opens today's daily, or practice if there is none. */
async function fetchFrontPageBoard(rules: Rules, catalog: Catalog, call: CallOptions): Promise<BoardReply> {
  const { value: own, problem } = await fetchGameIfExists(tabGameId(), call);
  if (problem) return { problem };
  if (own && !isPastDaily(own)) return { value: { kind: "game", game: own } };
  const daily = await fetchBoard({ kind: "daily" }, rules, catalog, call);
  return daily.value?.kind === "missing" ? fetchPracticeBoard(rules, catalog, call) : daily;
}
