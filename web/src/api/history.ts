// What the player has played: their games and their statistics. Reading these never creates a player.

import { timeZone } from "../lib/dates";
import { fetchOrDefault } from "./request";
import type { CallOptions } from "./retry";
import type { Game, GamePage, PlayerStatistics } from "./types";

export interface GameQuery {
  kind?: string;
  status?: Game["status"];
  cursor?: string;
  limit?: number;
}

const nothingPlayed = { played: 0, won: 0, distribution: [0, 0, 0, 0, 0, 0], current_streak: 0, max_streak: 0 };

export function fetchGames(query: GameQuery, call: CallOptions) {
  const given = Object.entries(query).filter(([, value]) => value);
  return fetchOrDefault<GamePage>({ games: [], next_cursor: null }, `/players/me/games?${new URLSearchParams(given)}`, call);
}

export async function fetchStatistics(language: string, call: CallOptions) {
  const empty: PlayerStatistics = { daily: nothingPlayed, practice: nothingPlayed };
  const read = (time_zone: string) => fetchOrDefault(empty, `/players/me/stats?${new URLSearchParams({ language, time_zone })}`, call);
  const reply = await read(timeZone());
  // The server may not know the browser's zone.
  return reply.problem?.field === "time_zone" ? read("UTC") : reply;
}
