// The routes under /players/me. Reading never creates a player: a browser that has none gets an empty answer.

import { timeZone } from "../lib/dates";
import { newIdempotencyKey, request, send } from "./request";
import type { Call, Reply } from "./retry";
import { savedPlayer, savePlayer, signOut } from "./token";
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
  // This read brings a replaced token up to date. Without it, the 401 for an old token would pass for a deletion.
  await readName(call);
  const { token } = savedPlayer();
  const reply = token ? await send(me, { method: "DELETE" }, token, call) : null;
  // A deletion that worked but had to be sent again is answered with a 401, so that counts as success.
  if (reply?.problem && reply.problem.status !== 401) return reply;
  signOut("chosen");
  return { value: null };
}
