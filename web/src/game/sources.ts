// Where the game on the board comes from: a link, the daily, or practice.

import { createGame, readGame, readToday } from "../api/client";
import type { Call, Reply } from "../api/retry";
import type { Game, Offer, Puzzle } from "../api/types";
import { stored } from "../storage";
import { localDate } from "./dates";
import { languageOf, optionsOf, type Rules } from "./rules";

// A reload returns to the tab's own game. Practice resumes the last one drawn in any tab.
const tabGame = stored<{ id?: string }>("sessionStorage", "game");
const lastPractice = stored<{ id?: string }>("localStorage", "game");

export function remember(game: Game) {
  tabGame.write({ id: game.id });
  if (!game.puzzle_id) lastPractice.write({ id: game.id });
}

export function forgetGames() {
  tabGame.write({});
  lastPractice.write({});
}

/** A puzzle is shown as an empty game with no id, until the first guess has the server create it. */
export const isBegun = (game: Game) => game.id !== "";

/** Stays the same when a puzzle's game is begun. */
export const boardId = (game: Game) => game.puzzle_id ?? game.id;

export const begin = async (game: Game, call: Call): Promise<Reply<Game>> =>
  isBegun(game) ? { value: game } : createGame({ puzzle_id: game.puzzle_id, difficulty: game.difficulty }, call);

export async function gameOfPuzzle(reply: Reply<Puzzle>, rules: Rules, call: Call): Promise<Reply<Game>> {
  if (reply.problem) return reply;
  const { id, date, number, game_id, difficulty, language, word_length, max_attempts, dictionary } = reply.value;
  if (game_id) return readGame(game_id, call);
  return {
    value: {
      id: "",
      puzzle_id: id,
      puzzle_date: date ?? undefined,
      puzzle_number: number ?? undefined,
      status: "incomplete",
      message: "",
      secret: null,
      history: [],
      keyboard: {},
      hints_used: 0,
      attempts_left: max_attempts,
      difficulty: difficulty === "normal" ? rules.difficulty : difficulty,
      language,
      word_length,
      max_attempts,
      dictionary,
      created_at: "",
    },
  };
}

export const dailyGame = async (rules: Rules, offer: Offer, call: Call) =>
  gameOfPuzzle(await readToday(languageOf(rules, offer), call), rules, call);

export const newPracticeGame = (rules: Rules, offer: Offer, call: Call) => createGame(optionsOf(rules, offer), call);

export async function practiceGame(rules: Rules, offer: Offer, call: Call): Promise<Reply<Game>> {
  const { id } = lastPractice.read();
  const last = id ? (await readGame(id, call)).value : undefined;
  return last?.status === "incomplete" ? { value: last } : newPracticeGame(rules, offer, call);
}

/** The tab's own game, unless it is a daily that is over and past; else today's daily; else, lacking one, practice. */
export async function frontPageGame(rules: Rules, offer: Offer, call: Call): Promise<Reply<Game>> {
  const { id } = tabGame.read();
  const own = id ? (await readGame(id, call)).value : undefined;
  const stale = own?.puzzle_date && own.puzzle_date < localDate() && own.status !== "incomplete";
  if (own && !stale) return { value: own };
  const daily = await dailyGame(rules, offer, call);
  return daily.value ? daily : practiceGame(rules, offer, call);
}
