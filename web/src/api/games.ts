import { pathSegment, request } from "./request";
import type { Call } from "./retry";
import type { Analysis, Definition, Game, Hint, NewGame } from "./types";

const gamePath = (id: string) => `/games/${pathSegment(id)}`;

// The solver builds its tables on first use, so its requests are given longer than the others.
const forSolver = (call: Call): Call => ({ ...call, timeoutMs: 30_000 });

// The solver's best words are often ones that nobody knows, so the page asks it to keep to the answers.
const vocabulary = "familiar";

export const createGame = (body: NewGame, call: Call) => request<Game>("/games", { method: "POST", body, needsPlayer: true }, call);

export const readGame = (id: string, call: Call) => request<Game>(gamePath(id), {}, call);

export const sendGuess = (id: string, body: { guess: string; turn: number }, idempotencyKey: string, call: Call) =>
  request<Game>(`${gamePath(id)}/guesses`, { method: "POST", body, idempotencyKey }, call);

export const resign = (id: string, call: Call) => request<Game>(`${gamePath(id)}/resign`, { method: "POST" }, call);

export const askForHint = (id: string, turn: number, call: Call) =>
  request<Hint>(`${gamePath(id)}/hints`, { method: "POST", body: { vocabulary, turn } }, forSolver(call));

export const readAnalysis = (id: string, call: Call) =>
  request<Analysis>(`${gamePath(id)}/analysis?vocabulary=${vocabulary}`, {}, forSolver(call));

export const readDefinition = (id: string, call: Call) => request<Definition>(`${gamePath(id)}/definition`, {}, call);
