import { fetchUntilAnswered, type Call } from "./retry";
import type { Game, Guess, NewGame, Offer } from "./types";

const api = (import.meta.env.VITE_API_URL ?? "").replace(/\/+$/, "");
const games = `${api}/games`;
// An id from a link may be anything, and even an escaped ".." would leave the route.
const gameUrl = (id: string) => `${games}/${id.replace(/[^\w-]/g, "_")}`;

function post(body: NewGame | Guess, headers?: Record<string, string>): RequestInit {
  return { method: "POST", headers: { "Content-Type": "application/json", ...headers }, body: JSON.stringify(body) };
}

export const readOffer = (call: Call) => fetchUntilAnswered<Offer>(`${api}/languages`, {}, call);

export const createGame = (options: NewGame, call: Call) => fetchUntilAnswered<Game>(games, post(options), call);

export const readGame = (id: string, call: Call) => fetchUntilAnswered<Game>(gameUrl(id), {}, call);

export const sendGuess = (id: string, guess: string, key: string, call: Call) =>
  fetchUntilAnswered<Game>(`${gameUrl(id)}/guesses`, post({ guess }, { "Idempotency-Key": key }), call);

export const resign = (id: string, call: Call) =>
  fetchUntilAnswered<Game>(`${gameUrl(id)}/resign`, { method: "POST" }, call);

/** Uses getRandomValues because randomUUID is missing on plain HTTP. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
