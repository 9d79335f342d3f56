// The player's own record. Nothing here carries on as a new player once the saved one turns out to be signed out.

import { createStore } from "../lib/store";
import { readOr, requestAsPlayer, send } from "./request";
import type { Call, Reply } from "./retry";
import type { Player } from "./types";

const me = "/players/me";

/** Returns null if the browser has no player. */
export const readPlayer = (call: Call) => readOr<Player | null>(null, me, call);

export const readOwnerOf = (token: string, call: Call) => send<Player>(me, {}, token, call);

/** Counts the changes of name, so that whatever shows the name or asks for one can read it again. */
export const renames = createStore(0);

/** Every refusal is marked as being about the name, so that a locked name is told apart from anything else that is forbidden. */
export async function rename(name: string, call: Call): Promise<Reply<Player>> {
  const reply = await requestAsPlayer<Player>(me, { method: "PATCH", body: { name }, needsPlayer: true }, call);
  if (reply.problem) return { problem: { ...reply.problem, field: "name" } };
  renames.set(renames.get() + 1);
  return reply;
}

/**
 * Saves a new name, if there is one, before a request that shows the player to others, so that nobody sees them without it.
 * A player whose name the site has locked goes on under that one.
 */
export async function underName<T>(newName: string | undefined, ask: (call: Call) => Promise<Reply<T>>, call: Call): Promise<Reply<T>> {
  const problem = newName ? (await rename(newName, call)).problem : undefined;
  return problem && problem.code !== "forbidden" ? { problem } : ask(call);
}

// Years of games are a long reply for a slow connection.
export const readExport = (call: Call) => requestAsPlayer<object>(`${me}/export`, {}, { ...call, timeoutMs: 120_000 });
