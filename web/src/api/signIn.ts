// Signing this device in with a pairing code.

import { storageItem } from "../lib/storage";
import { fetchChallenges } from "./challenges";
import type { Device } from "./devices";
import { fetchOrDefault, newIdempotencyKey, pathSegment, send } from "./request";
import type { CallOptions } from "./retry";
import type { GamePage, PlayerWithToken } from "./types";

// A code works once. If its reply is lost, only the same code with the same idempotency key can still get the token.
const pending = storageItem<{ code?: string; key?: string }>("localStorage", "signIn");

export const pendingCode = () => pending.read().code;

export const clearPendingCode = () => pending.write({});

export function redeemCode(code: string, call: CallOptions) {
  const earlier = pending.read();
  const key = (earlier.code === code && earlier.key) || newIdempotencyKey();
  pending.write({ code, key });
  return send<PlayerWithToken>("/sign-in", { method: "POST", body: { pairing_code: code }, idempotencyKey: key }, undefined, call);
}

/** Whether the saved player has any games or challenges to lose. Assumes so if a request fails. */
export async function hasPlayed(call: CallOptions) {
  const { value: page } = await fetchOrDefault<GamePage>({ games: [], next_cursor: null }, "/players/me/games", call);
  if (!page || page.next_cursor || page.games.some(({ status, history }) => status !== "incomplete" || history.length > 0)) return true;
  return (await fetchChallenges(null, call)).value?.puzzles.length !== 0;
}

/** Revokes a token that this browser no longer uses, so that it leaves its player's list of devices. */
export async function revokeToken(token: string, call: CallOptions) {
  const { value } = await send<{ devices: Device[] }>("/players/me/devices", {}, token, call);
  const current = value?.devices.find((device) => device.current);
  if (current) await send(`/players/me/devices/${pathSegment(current.id)}`, { method: "DELETE" }, token, call);
}
