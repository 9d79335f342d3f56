// What the player has played: their games and their statistics. Reading these never creates a player.

import { timeZone } from "../lib/dates";
import { readOr } from "./request";
import type { Call } from "./retry";
import type { Game, GamePage, PlayerStatistics } from "./types";

export interface GameQuery {
  kind?: string;
  status?: Game["status"];
  cursor?: string;
  limit?: number;
}

const nothingPlayed = { played: 0, won: 0, distribution: [0, 0, 0, 0, 0, 0], current_streak: 0, max_streak: 0 };

export function readGames(query: GameQuery, call: Call) {
  const given = Object.entries(query).filter(([, value]) => value);
  return readOr<GamePage>({ games: [], next_cursor: null }, `/players/me/games?${new URLSearchParams(given)}`, call);
}

export async function readStatistics(language: string, call: Call) {
  const empty: PlayerStatistics = { daily: nothingPlayed, practice: nothingPlayed };
  const read = (time_zone: string) => readOr(empty, `/players/me/stats?${new URLSearchParams({ language, time_zone })}`, call);
  const reply = await read(timeZone());
  // The server may not know the browser's zone.
  return reply.problem?.field === "time_zone" ? read("UTC") : reply;
}
