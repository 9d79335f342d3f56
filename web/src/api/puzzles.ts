import { localDate, timeZone } from "../lib/dates";
import { pathSegment, request } from "./request";
import type { CallOptions } from "./retry";
import type { components } from "./schema";
import type { Puzzle, Results } from "./types";

export type DailyEntry = components["schemas"]["DailyEntry"];

const puzzlePath = (id: string) => `/puzzles/${pathSegment(id)}`;

export const fetchPuzzle = (id: string, call: CallOptions) => request<Puzzle>(puzzlePath(id), {}, call);

export const fetchResults = (id: string, call: CallOptions) => request<Results>(`${puzzlePath(id)}/results`, {}, call);

export const fetchDaily = (language: string, day: { date: string } | { time_zone: string }, call: CallOptions) =>
  request<Puzzle>(`/puzzles/daily?${new URLSearchParams({ language, ...day })}`, {}, call);

export const fetchDailies = (language: string, from: string, to: string, call: CallOptions) =>
  request<components["schemas"]["DailyList"]>(`/puzzles/dailies?${new URLSearchParams({ language, from, to })}`, {}, call);

/**
 * Fetches today's daily, going by the server's clock. The browser's own date is used instead if the server does not know
 * the time zone, or if the browser has already passed midnight and the server has not.
 */
export async function fetchTodaysDaily(language: string, call: CallOptions) {
  const byZone = await fetchDaily(language, { time_zone: timeZone() }, call);
  if ((byZone.value?.date ?? "") >= localDate()) return byZone;
  const byDate = await fetchDaily(language, { date: localDate() }, call);
  return byDate.value ? byDate : byZone;
}
