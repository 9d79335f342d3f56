import { localDate, timeZone } from "../lib/dates";
import { pathSegment, request } from "./request";
import type { Call } from "./retry";
import type { components } from "./schema";
import type { Puzzle, Results } from "./types";

export type DailyEntry = components["schemas"]["DailyEntry"];

const puzzlePath = (id: string) => `/puzzles/${pathSegment(id)}`;

export const readPuzzle = (id: string, call: Call) => request<Puzzle>(puzzlePath(id), {}, call);

export const readResults = (id: string, call: Call) => request<Results>(`${puzzlePath(id)}/results`, {}, call);

export const readDaily = (language: string, day: { date: string } | { time_zone: string }, call: Call) =>
  request<Puzzle>(`/puzzles/daily?${new URLSearchParams({ language, ...day })}`, {}, call);

export const readDailies = (language: string, from: string, to: string, call: Call) =>
  request<components["schemas"]["DailyList"]>(`/puzzles/dailies?${new URLSearchParams({ language, from, to })}`, {}, call);

/**
 * Reads today's daily, going by the server's clock. The browser's own date is used instead if the server does not know
 * the time zone, or if the browser has already passed midnight and the server has not.
 */
export async function readToday(language: string, call: Call) {
  const byZone = await readDaily(language, { time_zone: timeZone() }, call);
  if ((byZone.value?.date ?? "") >= localDate()) return byZone;
  const byDate = await readDaily(language, { date: localDate() }, call);
  return byDate.value ? byDate : byZone;
}
