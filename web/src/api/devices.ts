// The player's devices, and the ways in which one is signed out. Deleting the player is one of those.

import { newIdempotencyKey, pathSegment, requestAsPlayer, send } from "./request";
import type { Call, Reply } from "./retry";
import type { components } from "./schema";
import { forgetPlayer, isTokenPrivate, savedPlayer, savePlayer, watchPlayer, type Departure } from "./token";
import type { PlayerWithToken } from "./types";

export type Device = components["schemas"]["Device"];
type PairingCode = components["schemas"]["PairingCode"];

const me = "/players/me";
const devicePath = (id: string) => `${me}/devices/${pathSegment(id)}`;

export const createPairingCode = (call: Call) => requestAsPlayer<PairingCode>(`${me}/pairing-codes`, { method: "POST" }, call);

export const readDevices = (call: Call) => requestAsPlayer<{ devices: Device[] }>(`${me}/devices`, {}, call);

export async function signOutOtherDevice(id: string, call: Call): Promise<Reply<unknown>> {
  const reply = await requestAsPlayer(devicePath(id), { method: "DELETE" }, call);
  // A request that worked but had to be sent again finds the device gone.
  return reply.problem?.status === 404 ? { value: null } : reply;
}

/** Ends every token and code of the player, and takes the one new token. */
export async function signOutElsewhere(call: Call) {
  const isSamePlayer = watchPlayer();
  const { replacementKey = newIdempotencyKey() } = savedPlayer();
  savePlayer({ replacementKey });
  const reply = await requestAsPlayer<PlayerWithToken>(`${me}/token`, { method: "POST", idempotencyKey: replacementKey }, call);
  if (reply.value && isSamePlayer()) savePlayer({ token: reply.value.token, replacementKey: undefined });
  return reply;
}

export function signOutHere(call: Call) {
  return leave(call, (devices) => ({ path: devicePath(devices.find(({ current }) => current)?.id ?? ""), done: "left", ifRefused: "left" }));
}

export function deletePlayer(call: Call) {
  return leave(call, (devices) => {
    // If nobody else could have ended the token, only the deletion can have.
    const alone = devices.length === 1 && isTokenPrivate();
    return { path: me, done: "deleted", ifRefused: alone ? "deleted" : "perhapsDeleted" };
  });
}

interface Exit {
  path: string;
  done: Departure;
  /** What a 401 means, given that a request which worked but had to be sent again is answered with one. */
  ifRefused: Departure;
}

/** Sends a DELETE that ends this device's token. The devices are read first, which proves that the token still worked. */
async function leave(call: Call, chooseExit: (devices: Device[]) => Exit): Promise<Reply<unknown>> {
  const isSamePlayer = watchPlayer();
  const listed = await readDevices(call);
  const { path, done, ifRefused } = chooseExit(listed.value?.devices ?? []);
  // A banned player cannot list their devices, but may still delete themselves.
  const mayGoOn = !listed.problem || (listed.problem.code === "banned" && done === "deleted");
  if (!mayGoOn || !isSamePlayer()) return listed;

  const { token } = savedPlayer();
  savePlayer({ leaving: ifRefused });
  const reply = await send(path, { method: "DELETE" }, token, call);
  if (!isSamePlayer()) return reply;
  if (!reply.problem) forgetPlayer(done);
  else if (reply.problem.status === 401 && savedPlayer().token === token) forgetPlayer(ifRefused);
  else savePlayer({ leaving: undefined });
  return reply;
}
