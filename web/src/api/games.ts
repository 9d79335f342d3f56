import { pathSegment, request } from "./request";
import type { CallOptions } from "./retry";
import type { Analysis, Definition, Game, Hint, NewGame } from "./types";

const gamePath = (id: string) => `/games/${pathSegment(id)}`;

// The solver builds its tables on first use, so its requests are given longer than the others.
const forSolver = (call: CallOptions): CallOptions => ({ ...call, timeoutMs: 30_000 });

// The solver's best words are often ones that nobody knows, so the page asks it to keep to the answers.
const vocabulary = "familiar";

export const createGame = (body: NewGame, call: CallOptions) => request<Game>("/games", { method: "POST", body, needsPlayer: true }, call);

export const fetchGame = (id: string, call: CallOptions) => request<Game>(gamePath(id), {}, call);

export const sendGuess = (id: string, body: { guess: string; turn: number }, idempotencyKey: string, call: CallOptions) =>
  request<Game>(`${gamePath(id)}/guesses`, { method: "POST", body, idempotencyKey }, call);

export const resign = (id: string, call: CallOptions) => request<Game>(`${gamePath(id)}/resign`, { method: "POST" }, call);

export const requestHint = (id: string, turn: number, call: CallOptions) =>
  request<Hint>(`${gamePath(id)}/hints`, { method: "POST", body: { vocabulary, turn } }, forSolver(call));

export const fetchAnalysis = (id: string, call: CallOptions) =>
  request<Analysis>(`${gamePath(id)}/analysis?vocabulary=${vocabulary}`, {}, forSolver(call));

export const fetchDefinition = (id: string, call: CallOptions) => request<Definition>(`${gamePath(id)}/definition`, {}, call);
