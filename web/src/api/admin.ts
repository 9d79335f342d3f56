// The operator's routes. Unlike a player's, each request is sent once: a change that was retried unseen could land long
// after the editor had given it up. They are all safe to repeat, and the page offers to.

import { access, noteAccepted, noteRefused } from "./operatorKey";
import type { Call, Reply } from "./retry";
import type { components } from "./schema";
import type { Offer, Problem } from "./types";

type Schemas = components["schemas"];
export type Site = Schemas["Site"];
export type Daily = Schemas["ScheduleEntry"];
export type WordCheck = Schemas["WordCheck"];
export type ModeratedPlayer = Schemas["ModeratedPlayer"];
export type PlayerPage = Schemas["PlayerPage"];
export type Moderation = Schemas["Moderation"];

/** The most words that one request may check, and the most days that one may list. */
export const MOST_DAYS = 400;

const REPLY_TIMEOUT_MS = 20_000;
const EXPORT_TIMEOUT_MS = 120_000;

/** Stands for anything but a whole reply from our own server, such as a dropped connection or a proxy's error page. */
const noAnswer: Problem = { type: "about:blank", title: "No answer", status: 0, detail: "", code: "no_answer" };

/** Whether a change that met this problem may have been made all the same. */
export const leavesDoubt = (problem: Problem) => problem === noAnswer || problem.status >= 500;

interface Options {
  method?: "POST" | "PUT" | "PATCH" | "DELETE";
  body?: object;
}

async function interpret<T>(response: Response): Promise<Reply<T>> {
  if (response.status === 204) return { value: null as T };
  if (response.ok) return { value: (await response.json()) as T };
  const problem = (await response.json()) as Problem;
  return { problem: problem.type === `urn:fivesix:problem:${problem.code}` ? problem : noAnswer };
}

/** The path is relative to the page, which a proxy may serve under a prefix. It rejects only if the call is aborted. */
async function sendOnce<T>(path: string, { method, body }: Options, key: string | undefined, call: Call): Promise<Reply<T>> {
  const headers = { ...(body && { "Content-Type": "application/json" }), ...(key && { Authorization: `Bearer ${key}` }) };
  const signal = AbortSignal.timeout(call.timeoutMs ?? REPLY_TIMEOUT_MS);
  // A redirect would carry the key to an address that is not the API's.
  const reply = await fetch(`./${path}`, { method, headers, body: JSON.stringify(body), signal, redirect: "error" })
    .then(interpret<T>)
    .catch(() => ({ problem: noAnswer }));
  call.signal.throwIfAborted();
  return reply;
}

async function operate<T>(path: string, options: Options, call: Call): Promise<Reply<T>> {
  const { key } = access.get();
  // The page has been locked, and a request without the key would count as a wrong guess at it.
  if (!key) return { problem: noAnswer };
  const reply = await sendOnce<T>(`admin/${path}`, options, key, call);
  if (!reply.problem) noteAccepted(key);
  if (reply.problem?.status === 401) noteRefused(key);
  return reply;
}

/** Asks whether the server accepts a key, with a request that changes nothing. */
export const tryKey = (key: string, call: Call) => sendOnce("admin/word-checks", { method: "POST", body: { words: [] } }, key, call);

export async function readSite(call: Call): Promise<Reply<Site & Offer>> {
  const [site, offer] = await Promise.all([sendOnce<Site>("site", {}, undefined, call), sendOnce<Offer>("languages", {}, undefined, call)]);
  if (site.problem) return site;
  return offer.problem ? offer : { value: { ...site.value, ...offer.value } };
}

export const readDailies = (language: string, from: string, to: string, call: Call) =>
  operate<Schemas["Schedule"]>(`dailies?${new URLSearchParams({ language, from, to })}`, {}, call);

export const checkWords = (language: string, words: string[], call: Call) =>
  operate<Schemas["WordChecks"]>("word-checks", { method: "POST", body: { language, words } }, call);

const dailyPath = (language: string, date: string) => `dailies/${encodeURIComponent(language)}/${date}`;

export const setDaily = (language: string, date: string, body: Schemas["ScheduleRequest"], call: Call) =>
  operate<Daily>(dailyPath(language, date), { method: "PUT", body }, call);

export const clearDaily = (language: string, date: string, replace: boolean, call: Call) =>
  operate<null>(`${dailyPath(language, date)}?replace=${replace}`, { method: "DELETE" }, call);

export function findPlayers(query: { name?: string; external_id?: string; cursor?: string }, call: Call) {
  const given = Object.entries(query).filter(([, value]) => value);
  return operate<PlayerPage>(`players?${new URLSearchParams(given)}`, {}, call);
}

export const changePlayer = (id: string, body: Moderation, call: Call) => operate<ModeratedPlayer>(`players/${id}`, { method: "PATCH", body }, call);

export const deletePlayer = (id: string, call: Call) => operate<null>(`players/${id}`, { method: "DELETE" }, call);

export const exportPlayer = (id: string, call: Call) => operate<object>(`players/${id}/export`, {}, { ...call, timeoutMs: EXPORT_TIMEOUT_MS });
