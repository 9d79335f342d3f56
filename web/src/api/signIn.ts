// Signing this device in with a pairing code.

import { stored } from "../lib/storage";
import { readChallenges } from "./challenges";
import type { Device } from "./devices";
import { newIdempotencyKey, pathSegment, readOr, send } from "./request";
import type { Call } from "./retry";
import type { GamePage, PlayerWithToken } from "./types";

// A code works once. If its reply is lost, only the same code with the same idempotency key can still get the token.
const unanswered = stored<{ code?: string; key?: string }>("localStorage", "signIn");

export const unansweredCode = () => unanswered.read().code;

export const forgetUnansweredCode = () => unanswered.write({});

export function redeemCode(code: string, call: Call) {
  const earlier = unanswered.read();
  const key = (earlier.code === code && earlier.key) || newIdempotencyKey();
  unanswered.write({ code, key });
  return send<PlayerWithToken>("/sign-in", { method: "POST", body: { pairing_code: code }, idempotencyKey: key }, undefined, call);
}

/** Whether the saved player has anything to lose. If the server will not say, they are taken to have. */
export async function hasPlayed(call: Call) {
  const { value: page } = await readOr<GamePage>({ games: [], next_cursor: null }, "/players/me/games", call);
  if (!page || page.next_cursor || page.games.some(({ status, history }) => status !== "incomplete" || history.length > 0)) return true;
  return (await readChallenges(null, call)).value?.puzzles.length !== 0;
}

/** Ends a token that this browser has given up, so that its player's list does not show a device that is gone. */
export async function retireToken(token: string, call: Call) {
  const { value } = await send<{ devices: Device[] }>("/players/me/devices", {}, token, call);
  const current = value?.devices.find((device) => device.current);
  if (current) await send(`/players/me/devices/${pathSegment(current.id)}`, { method: "DELETE" }, token, call);
}
