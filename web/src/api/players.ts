// The player's own record.

import { createStore } from "../lib/store";
import { fetchOrDefault, requestAsPlayer, send } from "./request";
import type { CallOptions, Reply } from "./retry";
import type { Player } from "./types";

const me = "/players/me";

/** Returns null if the browser has no player. */
export const fetchPlayer = (call: CallOptions) => fetchOrDefault<Player | null>(null, me, call);

export const fetchTokenOwner = (token: string, call: CallOptions) => send<Player>(me, {}, token, call);

/** Goes up at each rename. Queries that show the name use it as their key, and so refetch. */
export const nameVersion = createStore(0);

/** Sets `field` on any problem, so that a locked name gets its own message and not the general one for `forbidden`. */
export async function rename(name: string, call: CallOptions): Promise<Reply<Player>> {
  const reply = await requestAsPlayer<Player>(me, { method: "PATCH", body: { name }, needsPlayer: true }, call);
  if (reply.problem) return { problem: { ...reply.problem, field: "name" } };
  nameVersion.set(nameVersion.get() + 1);
  return reply;
}

/**
 * Saves the new name, if any, and then sends a request that shows the player to others. If the operator has locked the
 * name, the request goes ahead under the old one.
 */
export async function renameThen<T>(newName: string | undefined, sendRequest: (call: CallOptions) => Promise<Reply<T>>, call: CallOptions): Promise<Reply<T>> {
  const problem = newName ? (await rename(newName, call)).problem : undefined;
  return problem && problem.code !== "forbidden" ? { problem } : sendRequest(call);
}

// The response can be large.
export const fetchExport = (call: CallOptions) => requestAsPlayer<object>(`${me}/export`, {}, { ...call, timeoutMs: 120_000 });
