// Making a race and taking part in it. Following one is in followRace.ts.

import { newIdempotencyKey, pathSegment, requestAsPlayer } from "./request";
import type { Call } from "./retry";
import type { NewRace, Race } from "./types";

export const racePath = (id: string) => `/races/${pathSegment(id)}`;

export const createRace = (body: NewRace, call: Call) =>
  requestAsPlayer<Race>("/races", { method: "POST", body, idempotencyKey: newIdempotencyKey(), needsPlayer: true }, call);

export const joinRace = (id: string, call: Call) => requestAsPlayer<Race>(`${racePath(id)}/join`, { method: "POST", needsPlayer: true }, call);

export const leaveRace = (id: string, call: Call) => requestAsPlayer<null>(`${racePath(id)}/leave`, { method: "POST" }, call);

export const startRace = (id: string, call: Call) => requestAsPlayer<Race>(`${racePath(id)}/start`, { method: "POST" }, call);

export const askForRematch = (id: string, call: Call) => requestAsPlayer<Race>(`${racePath(id)}/rematch`, { method: "POST" }, call);
