// The player's groups. Only making or joining one creates a player.

import { fetchOrDefault, idempotentPost, pathSegment, requestAsPlayer } from "./request";
import type { CallOptions, Reply } from "./retry";
import type { components } from "./schema";

type Schemas = components["schemas"];

export type Group = Schemas["Group"];
export type Member = Schemas["Member"];
export type MemberBoard = Schemas["MemberBoard"];
export type MemberStanding = Schemas["MemberStanding"];

const groupPath = (id: string) => `/groups/${pathSegment(id)}`;

export const createGroup = idempotentPost<Schemas["NewGroup"], Group>("/groups");

export const joinGroup = (invite_code: string, call: CallOptions) =>
  requestAsPlayer<Group>("/groups/join", { method: "POST", body: { invite_code }, needsPlayer: true }, call);

// The response can be large.
export const fetchGroups = (call: CallOptions) => fetchOrDefault<Schemas["GroupList"]>({ groups: [] }, "/players/me/groups", { ...call, timeoutMs: 60_000 });

export const fetchGroup = (id: string, call: CallOptions) => requestAsPlayer<Group>(groupPath(id), {}, call);

/** The browser's cache sends the last reply's ETag by itself, so a day that has not changed costs no body. */
export const fetchGroupDay = (id: string, date: string, call: CallOptions) => requestAsPlayer<Schemas["GroupDay"]>(`${groupPath(id)}/days/${date}`, {}, call);

export const fetchLeaderboard = (id: string, from: string, to: string, call: CallOptions) =>
  requestAsPlayer<Schemas["Leaderboard"]>(`${groupPath(id)}/leaderboard?${new URLSearchParams({ from, to })}`, {}, call);

export const renameGroup = (id: string, name: string, call: CallOptions) => requestAsPlayer<Group>(groupPath(id), { method: "PATCH", body: { name } }, call);

export const renewInviteCode = (id: string, call: CallOptions) => requestAsPlayer<Group>(`${groupPath(id)}/invite-code`, { method: "POST" }, call);

export const removeMember = (id: string, playerId: string, call: CallOptions) =>
  requestAsPlayer(`${groupPath(id)}/members/${pathSegment(playerId)}`, { method: "DELETE" }, call);

/** A retry of a successful DELETE gets a 404. */
const doneIfGone = (reply: Reply<unknown>): Reply<unknown> => (reply.problem?.code === "group_not_found" ? { value: null } : reply);

export const leaveGroup = (id: string, ownId: string, call: CallOptions) => removeMember(id, ownId, call).then(doneIfGone);

export const deleteGroup = (id: string, call: CallOptions) => requestAsPlayer(groupPath(id), { method: "DELETE" }, call).then(doneIfGone);
