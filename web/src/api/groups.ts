// The player's groups. Only making or joining one creates a player.

import { newIdempotencyKey, pathSegment, readOr, requestAsPlayer } from "./request";
import type { Call, Reply } from "./retry";
import type { components } from "./schema";

type Schemas = components["schemas"];

export type Group = Schemas["Group"];
export type Member = Schemas["Member"];
export type MemberBoard = Schemas["MemberBoard"];
export type MemberStanding = Schemas["MemberStanding"];

const groupPath = (id: string) => `/groups/${pathSegment(id)}`;

// This outlives the dialog, so that asking again for a group whose reply never came does not make a second.
let unanswered: { body: string; key: string } | undefined;

export async function createGroup(options: Schemas["NewGroup"], call: Call) {
  const body = JSON.stringify(options);
  if (unanswered?.body !== body) unanswered = { body, key: newIdempotencyKey() };
  const reply = await requestAsPlayer<Group>("/groups", { method: "POST", body: options, idempotencyKey: unanswered.key, needsPlayer: true }, call);
  unanswered = undefined;
  return reply;
}

export const joinGroup = (invite_code: string, call: Call) =>
  requestAsPlayer<Group>("/groups/join", { method: "POST", body: { invite_code }, needsPlayer: true }, call);

// Many full groups are a long reply for a slow connection.
export const readGroups = (call: Call) => readOr<Schemas["GroupList"]>({ groups: [] }, "/players/me/groups", { ...call, timeoutMs: 60_000 });

export const readGroup = (id: string, call: Call) => requestAsPlayer<Group>(groupPath(id), {}, call);

/** The browser's cache sends the last reply's ETag by itself, so a day that has not changed costs no body. */
export const readGroupDay = (id: string, date: string, call: Call) => requestAsPlayer<Schemas["GroupDay"]>(`${groupPath(id)}/days/${date}`, {}, call);

export const readTable = (id: string, from: string, to: string, call: Call) =>
  requestAsPlayer<Schemas["Leaderboard"]>(`${groupPath(id)}/leaderboard?${new URLSearchParams({ from, to })}`, {}, call);

export const renameGroup = (id: string, name: string, call: Call) => requestAsPlayer<Group>(groupPath(id), { method: "PATCH", body: { name } }, call);

export const renewInviteCode = (id: string, call: Call) => requestAsPlayer<Group>(`${groupPath(id)}/invite-code`, { method: "POST" }, call);

export const removeMember = (id: string, playerId: string, call: Call) =>
  requestAsPlayer(`${groupPath(id)}/members/${pathSegment(playerId)}`, { method: "DELETE" }, call);

/** A request that worked but had to be sent again finds the group gone. */
const doneIfGone = (reply: Reply<unknown>): Reply<unknown> => (reply.problem?.code === "group_not_found" ? { value: null } : reply);

export const leaveGroup = (id: string, ownId: string, call: Call) => removeMember(id, ownId, call).then(doneIfGone);

export const deleteGroup = (id: string, call: Call) => requestAsPlayer(groupPath(id), { method: "DELETE" }, call).then(doneIfGone);
