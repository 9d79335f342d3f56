// Sends requests as the saved player, making a player when one is needed and dealing with a token that is refused.

import { fetchUntilAnswered, type Call, type Reply } from "./retry";
import { savedPlayer, savePlayer, signOut } from "./token";
import type { PlayerWithToken } from "./types";

const api = (import.meta.env.VITE_API_URL ?? "").replace(/\/+$/, "");

interface Options {
  method?: "POST" | "PATCH" | "DELETE";
  body?: object;
  idempotencyKey?: string;
}

/** Makes an id safe to put in a path. An id from a link may be any text, and even an escaped ".." would leave the route. */
export const pathSegment = (id: string) => id.replace(/[^\w-]/g, "_");

/** Sends a request with exactly this token, or none. */
export function send<T>(path: string, { method, body, idempotencyKey }: Options, token: string | undefined, call: Call) {
  const headers = {
    ...(body && { "Content-Type": "application/json" }),
    ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  return fetchUntilAnswered<T>(api + path, { method, headers, body: JSON.stringify(body) }, call);
}

/** Sends a request as the saved player. With `needsPlayer`, one is made if there is none. */
export async function request<T>(path: string, options: Options & { needsPlayer?: boolean }, call: Call): Promise<Reply<T>> {
  if (options.needsPlayer && !savedPlayer().token) {
    const made = await send<PlayerWithToken>("/players", { method: "POST", body: {} }, undefined, call);
    if (made.problem) return made;
    // If another tab has made a player meanwhile, that one is used, so that both tabs are the same player.
    if (savedPlayer().token) return request(path, options, call);
    savePlayer({ token: made.value.token });
    // A 401 is final here. Otherwise a proxy that spoils the header would have the page make players for ever.
    return send(path, options, made.value.token, call);
  }

  const { token } = savedPlayer();
  const reply = await send<T>(path, options, token, call);
  if (reply.problem?.status !== 401 || !token) return reply;
  await dropRefusedToken(token, call);
  return request(path, options, call);
}

/** Replaces a refused token with a newer one if there is one to be had, and otherwise signs the player out. */
async function dropRefusedToken(refused: string, call: Call) {
  const { token, replacementKey } = savedPlayer();
  if (token !== refused) return;
  // The token may have been replaced by a request whose reply never came.
  const replaced = replacementKey && (await send<PlayerWithToken>("/players/me/token", { method: "POST", idempotencyKey: replacementKey }, token, call)).value;
  if (savedPlayer().token !== refused) return;
  if (replaced) return savePlayer({ token: replaced.token });
  signOut("refused");
}

/** This uses `getRandomValues` because browsers withhold `randomUUID` from pages served over plain HTTP. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
