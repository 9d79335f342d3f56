// Authenticated requests: adds the saved token, creates a player when one is needed, and handles a 401.

import { fetchWithRetry, type CallOptions, type Reply } from "./retry";
import { capturePlayer, clearPlayer, savedPlayer, savePlayer, switchPlayer } from "./token";
import type { PlayerWithToken } from "./types";

// Unless the API is elsewhere, its paths are relative to the page, which a proxy may serve under a prefix.
export const api = (import.meta.env.VITE_API_URL || ".").replace(/\/+$/, "");

interface Options {
  method?: "POST" | "PATCH" | "DELETE";
  body?: object;
  idempotencyKey?: string;
}

interface PlayerOptions extends Options {
  /** Whether to make a player first if the browser has none. */
  needsPlayer?: boolean;
}

/** Makes an id safe to put in a path. An id from a link may be any text, and even an escaped ".." would leave the route. */
export const pathSegment = (id: string) => id.replace(/[^\w-]/g, "_");

export const authorization = (token: string | undefined): Record<string, string> => (token ? { Authorization: `Bearer ${token}` } : {});

/** Sends a request with exactly this token, or none. */
export function send<T>(path: string, { method, body, idempotencyKey }: Options, token: string | undefined, call: CallOptions) {
  const headers = {
    ...(body && { "Content-Type": "application/json" }),
    ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }),
    ...authorization(token),
  };
  return fetchWithRetry<T>(api + path, { method, headers, body: JSON.stringify(body) }, call);
}

/** Sends a request as the saved player. If the token has been revoked, it is sent again without it, so that play goes on. */
export async function request<T>(path: string, options: PlayerOptions, call: CallOptions): Promise<Reply<T>> {
  const { token } = savedPlayer();
  const reply = await requestAsPlayer<T>(path, options, call);
  return reply.problem?.status === 401 && token ? request(path, options, call) : reply;
}

/** Sends a request as the saved player. If the token has been revoked, it returns the 401. */
export async function requestAsPlayer<T>(path: string, options: PlayerOptions, call: CallOptions): Promise<Reply<T>> {
  const { token, leaving } = savedPlayer();
  if (!token) return options.needsPlayer ? requestAsNewPlayer(path, options, call) : send(path, options, undefined, call);

  const isSamePlayer = capturePlayer();
  const reply = await send<T>(path, options, token, call);
  // The token still works, so the earlier sign-out request never arrived.
  if (leaving && !reply.problem && isSamePlayer()) savePlayer({ leaving: undefined });
  if (reply.problem?.status !== 401) return reply;
  await recoverOrClearToken(token, call);
  return isSamePlayer() && savedPlayer().token ? requestAsPlayer(path, options, call) : reply;
}

/** Fetches the player's own data. Returns `empty` if the browser has no player, and does not create one. */
export async function fetchOrDefault<T>(empty: T, path: string, call: CallOptions): Promise<Reply<T>> {
  const reply = savedPlayer().token ? await request<T>(path, {}, call) : null;
  return reply && reply.problem?.status !== 401 ? reply : { value: empty };
}

/**
 * Returns a function that POSTs to `path` as the player. Sending the same body again after a lost response reuses the
 * idempotency key, even if the first call was aborted, so that nothing is created twice.
 */
export function idempotentPost<Body extends object, T>(path: string) {
  let pending: { json: string; key: string } | undefined;
  return async (body: Body, call: CallOptions) => {
    const json = JSON.stringify(body);
    if (pending?.json !== json) pending = { json, key: newIdempotencyKey() };
    const reply = await requestAsPlayer<T>(path, { method: "POST", body, idempotencyKey: pending.key, needsPlayer: true }, call);
    pending = undefined;
    return reply;
  };
}

/** Treats a 404 as success, since that is what a retry of a successful DELETE gets. */
export async function deleteIfExists(path: string, call: CallOptions): Promise<Reply<unknown>> {
  const reply = await requestAsPlayer(path, { method: "DELETE" }, call);
  return reply.problem?.status === 404 ? { value: null } : reply;
}

async function requestAsNewPlayer<T>(path: string, options: Options, call: CallOptions): Promise<Reply<T>> {
  const made = await send<PlayerWithToken>("/players", { method: "POST", body: {} }, undefined, call);
  if (made.problem) return made;
  // If another tab has made a player meanwhile, that one is used, so that both tabs are the same player.
  if (savedPlayer().token) return requestAsPlayer(path, options, call);
  switchPlayer(made.value.token, "made");
  // No retry on a 401 here, or a proxy that mangles the header would make the page create players for ever.
  return send(path, options, made.value.token, call);
}

/** After a 401, recovers the new token if a rotation's response was lost. Otherwise signs the device out. */
async function recoverOrClearToken(refused: string, call: CallOptions) {
  const { token, replacementKey, leaving } = savedPlayer();
  if (token !== refused) return;
  // The token may have been replaced by a request whose reply never came.
  const replaced = replacementKey && (await send<PlayerWithToken>("/players/me/token", { method: "POST", idempotencyKey: replacementKey }, token, call)).value;
  if (savedPlayer().token !== refused) return;
  if (replaced) savePlayer({ token: replaced.token, replacementKey: undefined });
  else clearPlayer(leaving ?? "refused");
}

/** This uses `getRandomValues` because browsers withhold `randomUUID` from pages served over plain HTTP. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
