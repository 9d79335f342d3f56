// Games and puzzles.

import { localDate, timeZone } from "../game/dates";
import { request, send } from "./request";
import type { Call } from "./retry";
import type { Analysis, Game, Hint, NewGame, NewPuzzle, Offer, Puzzle, Results } from "./types";

// An id from a link may be anything, and even an escaped ".." would leave the route.
const segment = (id: string) => id.replace(/[^\w-]/g, "_");

export const readOffer = (call: Call) => send<Offer>("/languages", {}, undefined, call);

export const createGame = (body: NewGame, call: Call) => request<Game>("/games", { method: "POST", body, needsPlayer: true }, call);

export const readGame = (id: string, call: Call) => request<Game>(`/games/${segment(id)}`, {}, call);

export const sendGuess = (id: string, guess: string, idempotencyKey: string, call: Call) =>
  request<Game>(`/games/${segment(id)}/guesses`, { method: "POST", body: { guess }, idempotencyKey }, call);

export const resign = (id: string, call: Call) => request<Game>(`/games/${segment(id)}/resign`, { method: "POST" }, call);

// The solver builds its tables on first use.
const patient = (call: Call): Call => ({ ...call, timeoutMs: 30_000 });

export const askForHint = (id: string, call: Call) => request<Hint>(`/games/${segment(id)}/hints`, { method: "POST" }, patient(call));

export const readAnalysis = (id: string, call: Call) => request<Analysis>(`/games/${segment(id)}/analysis`, {}, patient(call));

export const createPuzzle = (body: NewPuzzle, call: Call) =>
  request<Puzzle>("/puzzles", { method: "POST", body, needsPlayer: true }, call);

export const readPuzzle = (id: string, call: Call) => request<Puzzle>(`/puzzles/${segment(id)}`, {}, call);

export const readResults = (id: string, call: Call) => request<Results>(`/puzzles/${segment(id)}/results`, {}, call);

export const readDaily = (language: string, day: { date: string } | { time_zone: string }, call: Call) =>
  request<Puzzle>(`/puzzles/daily?${new URLSearchParams({ language, ...day })}`, {}, call);

/** Today by the server's clock, unless the server lacks the time zone or the countdown here has already run out. */
export async function readToday(language: string, call: Call) {
  const byZone = await readDaily(language, { time_zone: timeZone() }, call);
  if ((byZone.value?.date ?? "") >= localDate()) return byZone;
  const byDate = await readDaily(language, { date: localDate() }, call);
  return byDate.value ? byDate : byZone;
}
