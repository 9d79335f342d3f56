// The player's own record. Nothing here carries on as a new player once the saved one turns out to be signed out.

import { readOr, requestAsPlayer, send } from "./request";
import type { Call, Reply } from "./retry";
import type { Player } from "./types";

const me = "/players/me";

/** Returns null if the browser has no player. */
export const readPlayer = (call: Call) => readOr<Player | null>(null, me, call);

export const readOwnerOf = (token: string, call: Call) => send<Player>(me, {}, token, call);

/** Every refusal is marked as being about the name, so that a locked name is told apart from anything else that is forbidden. */
export async function rename(name: string, call: Call): Promise<Reply<Player>> {
  const reply = await requestAsPlayer<Player>(me, { method: "PATCH", body: { name }, needsPlayer: true }, call);
  return reply.problem ? { problem: { ...reply.problem, field: "name" } } : reply;
}

// Years of games are a long reply for a slow connection.
export const readExport = (call: Call) => requestAsPlayer<object>(`${me}/export`, {}, { ...call, timeoutMs: 120_000 });
