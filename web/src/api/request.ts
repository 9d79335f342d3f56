// Requests, and the token that goes with them.

import { announce } from "../player/news";
import { forgetPlayer, savedPlayer, savePlayer } from "../player/saved";
import { fetchUntilAnswered, type Call, type Reply } from "./retry";
import type { PlayerWithToken } from "./types";

const api = (import.meta.env.VITE_API_URL ?? "").replace(/\/+$/, "");

interface Options {
  method?: "POST" | "PATCH" | "DELETE";
  body?: object;
  idempotencyKey?: string;
}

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
    // Another tab may have been quicker.
    if (!savedPlayer().token) savePlayer({ token: made.value.token });
    else return request(path, options, call);
    // Not tried again on a 401, or a proxy that spoils the header would have us make players for ever.
    return send(path, options, made.value.token, call);
  }

  const { token } = savedPlayer();
  const reply = await send<T>(path, options, token, call);
  if (reply.problem?.status !== 401 || !token) return reply;
  await dropRefusedToken(token, call);
  return request(path, options, call);
}

/** Leaves a newer token saved, or none. */
async function dropRefusedToken(refused: string, call: Call) {
  const { token, replacementKey } = savedPlayer();
  if (token !== refused) return;
  // The token may have been replaced by a request whose reply never came.
  const replaced = replacementKey && (await send<PlayerWithToken>("/players/me/token", { method: "POST", idempotencyKey: replacementKey }, token, call)).value;
  if (savedPlayer().token !== refused) return;
  if (replaced) return savePlayer({ token: replaced.token });
  forgetPlayer();
  announce({ banner: "lost" });
}

/** Uses getRandomValues because randomUUID is missing on plain HTTP. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
