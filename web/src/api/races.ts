// Creating a race and taking part in it. Live updates are in raceSubscription.ts.

import { newIdempotencyKey, pathSegment, requestAsPlayer } from "./request";
import type { CallOptions } from "./retry";
import type { NewRace, Race } from "./types";

export const racePath = (id: string) => `/races/${pathSegment(id)}`;

export const createRace = (body: NewRace, call: CallOptions) =>
  requestAsPlayer<Race>("/races", { method: "POST", body, idempotencyKey: newIdempotencyKey(), needsPlayer: true }, call);

export const joinRace = (id: string, call: CallOptions) => requestAsPlayer<Race>(`${racePath(id)}/join`, { method: "POST", needsPlayer: true }, call);

export const leaveRace = (id: string, call: CallOptions) => requestAsPlayer<null>(`${racePath(id)}/leave`, { method: "POST" }, call);

export const startRace = (id: string, call: CallOptions) => requestAsPlayer<Race>(`${racePath(id)}/start`, { method: "POST" }, call);

export const requestRematch = (id: string, call: CallOptions) => requestAsPlayer<Race>(`${racePath(id)}/rematch`, { method: "POST" }, call);
