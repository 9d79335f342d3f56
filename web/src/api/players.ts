// The player's own record. Nothing here carries on as a new player once the saved one turns out to be signed out.

import { timeZone } from "../lib/dates";
import { readOr, requestAsPlayer, send } from "./request";
import type { Call } from "./retry";
import type { GamePage, Player, PlayerStatistics } from "./types";

const me = "/players/me";

/** Returns null if the browser has no player. */
export const readPlayer = (call: Call) => readOr<Player | null>(null, me, call);

export const readOwnerOf = (token: string, call: Call) => send<Player>(me, {}, token, call);

export const rename = (name: string, call: Call) => requestAsPlayer<Player>(me, { method: "PATCH", body: { name }, needsPlayer: true }, call);

// Years of games are a long reply for a slow connection.
export const readExport = (call: Call) => requestAsPlayer<object>(`${me}/export`, {}, { ...call, timeoutMs: 120_000 });

const nothingPlayed = { played: 0, won: 0, distribution: [0, 0, 0, 0, 0, 0], current_streak: 0, max_streak: 0 };

export const readGames = (cursor: string | null, call: Call) =>
  readOr<GamePage>({ games: [], next_cursor: null }, `${me}/games${cursor ? `?${new URLSearchParams({ cursor })}` : ""}`, call);

export async function readStatistics(language: string, call: Call) {
  const empty: PlayerStatistics = { daily: nothingPlayed, practice: nothingPlayed };
  const read = (time_zone: string) => readOr(empty, `${me}/stats?${new URLSearchParams({ language, time_zone })}`, call);
  const reply = await read(timeZone());
  // The server may not know the browser's zone.
  return reply.problem?.status === 400 ? read("UTC") : reply;
}
