// The player's devices, signing out, and deleting the player.

import { deleteIfExists, newIdempotencyKey, pathSegment, requestAsPlayer, send } from "./request";
import type { CallOptions, Reply } from "./retry";
import type { components } from "./schema";
import { capturePlayer, clearPlayer, isTokenPrivate, savedPlayer, savePlayer, type SignOutReason } from "./token";
import type { PlayerWithToken } from "./types";

export type Device = components["schemas"]["Device"];
type PairingCode = components["schemas"]["PairingCode"];

const me = "/players/me";
const devicePath = (id: string) => `${me}/devices/${pathSegment(id)}`;

export const createPairingCode = (call: CallOptions) => requestAsPlayer<PairingCode>(`${me}/pairing-codes`, { method: "POST" }, call);

export const fetchDevices = (call: CallOptions) => requestAsPlayer<{ devices: Device[] }>(`${me}/devices`, {}, call);

export const signOutOtherDevice = (id: string, call: CallOptions) => deleteIfExists(devicePath(id), call);

/** Revokes all the player's tokens and pairing codes, and saves the new token. */
export async function signOutElsewhere(call: CallOptions) {
  const isSamePlayer = capturePlayer();
  const { replacementKey = newIdempotencyKey() } = savedPlayer();
  savePlayer({ replacementKey });
  const reply = await requestAsPlayer<PlayerWithToken>(`${me}/token`, { method: "POST", idempotencyKey: replacementKey }, call);
  if (reply.value && isSamePlayer()) savePlayer({ token: reply.value.token, replacementKey: undefined });
  return reply;
}

export function signOutHere(call: CallOptions) {
  return revokeOwnToken(call, (devices) => ({ path: devicePath(devices.find(({ current }) => current)?.id ?? ""), done: "left", ifUnauthorized: "left" }));
}

export function deletePlayer(call: CallOptions) {
  return revokeOwnToken(call, (devices) => {
    // With no other device to revoke the token, a 401 proves that the deletion worked.
    const alone = devices.length === 1 && isTokenPrivate();
    return { path: me, done: "deleted", ifUnauthorized: alone ? "deleted" : "perhapsDeleted" };
  });
}

interface SignOutPlan {
  path: string;
  done: SignOutReason;
  /** How to read a 401, which is also what a retry of a successful request gets. */
  ifUnauthorized: SignOutReason;
}

/** Sends a DELETE that revokes this device's token. Listing the devices first proves that the token was valid until then. */
async function revokeOwnToken(call: CallOptions, choosePlan: (devices: Device[]) => SignOutPlan): Promise<Reply<unknown>> {
  const isSamePlayer = capturePlayer();
  const listed = await fetchDevices(call);
  const { path, done, ifUnauthorized } = choosePlan(listed.value?.devices ?? []);
  // A banned player cannot list their devices, but may still delete themselves.
  const mayGoOn = !listed.problem || (listed.problem.code === "banned" && done === "deleted");
  if (!mayGoOn || !isSamePlayer()) return listed;

  const { token } = savedPlayer();
  savePlayer({ leaving: ifUnauthorized });
  const reply = await send(path, { method: "DELETE" }, token, call);
  if (!isSamePlayer()) return reply;
  if (!reply.problem) clearPlayer(done);
  else if (reply.problem.status === 401 && savedPlayer().token === token) clearPlayer(ifUnauthorized);
  else savePlayer({ leaving: undefined });
  return reply;
}
