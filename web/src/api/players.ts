// The player's own routes. Reading never makes a player: without one, the answer is empty.

import { timeZone } from "../game/dates";
import { forgetPlayer, savedPlayer, savePlayer } from "../player/saved";
import { newIdempotencyKey, request, send } from "./request";
import type { Call, Reply } from "./retry";
import type { GamePage, Player, PlayerStatistics, PlayerWithToken } from "./types";

const me = "/players/me";
const nothingPlayed = { played: 0, won: 0, distribution: [0, 0, 0, 0, 0, 0], current_streak: 0, max_streak: 0 };

async function readOr<T>(empty: T, path: string, call: Call): Promise<Reply<T>> {
  const reply = savedPlayer().token ? await request<T>(path, {}, call) : null;
  return reply && reply.problem?.status !== 401 ? reply : { value: empty };
}

export const readName = (call: Call) => readOr({ name: "" }, me, call);

export const readOwnerOf = (token: string, call: Call) => send<Player>(me, {}, token, call);

export const ensurePlayer = (call: Call) => request<Player>(me, { needsPlayer: true }, call);

export const rename = (name: string, call: Call) => request<Player>(me, { method: "PATCH", body: { name }, needsPlayer: true }, call);

export const readGames = (cursor: string | null, call: Call) =>
  readOr<GamePage>({ games: [], next_cursor: null }, `${me}/games${cursor ? `?${new URLSearchParams({ cursor })}` : ""}`, call);

export async function readStatistics(language: string, call: Call) {
  const empty: PlayerStatistics = { daily: nothingPlayed, practice: nothingPlayed };
  const read = (time_zone: string) => readOr(empty, `${me}/stats?${new URLSearchParams({ language, time_zone })}`, call);
  const reply = await read(timeZone());
  // The server may not know the browser's zone.
  return reply.problem?.status === 400 ? read("UTC") : reply;
}

export async function replaceToken(call: Call) {
  const { token, replacementKey = newIdempotencyKey() } = savedPlayer();
  savePlayer({ token, replacementKey });
  const reply = await request<PlayerWithToken>(`${me}/token`, { method: "POST", idempotencyKey: replacementKey, needsPlayer: true }, call);
  if (reply.value) savePlayer({ token: reply.value.token });
  return reply;
}

export async function deletePlayer(call: Call): Promise<Reply<unknown>> {
  // First, so that a token which has been replaced is not taken for a player who is gone.
  await readName(call);
  const { token } = savedPlayer();
  const reply = token ? await send(me, { method: "DELETE" }, token, call) : null;
  // A 401 answers the retry of a deletion that worked.
  if (reply?.problem && reply.problem.status !== 401) return reply;
  forgetPlayer();
  return { value: null };
}
