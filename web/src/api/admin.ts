// The operator's routes. Requests are not retried automatically: a retried write could land long after the editor had
// given up on it. All are idempotent, and the page offers a retry button.

import { markKeyAccepted, markKeyRejected, operatorAuth } from "./operatorKey";
import type { CallOptions, Reply } from "./retry";
import type { components } from "./schema";
import type { Catalog, Problem } from "./types";

type Schemas = components["schemas"];
export type Site = Schemas["Site"];
export type Daily = Schemas["ScheduleEntry"];
export type WordCheck = Schemas["WordCheck"];
export type ModeratedPlayer = Schemas["ModeratedPlayer"];
export type PlayerPage = Schemas["PlayerPage"];
export type Moderation = Schemas["Moderation"];

/** The most words that one request may check, and the most days that one may list. */
export const MAX_DAYS = 400;

const REQUEST_TIMEOUT_MS = 20_000;
const EXPORT_TIMEOUT_MS = 120_000;

/** Stands for a network error, a timeout or a proxy's error page. */
const noResponse: Problem = { type: "about:blank", title: "No answer", status: 0, detail: "", code: "no_answer" };

/** Whether a write that failed with this problem may still have been applied. */
export const mayHaveSucceeded = (problem: Problem) => problem === noResponse || problem.status >= 500;

interface Options {
  method?: "POST" | "PUT" | "PATCH" | "DELETE";
  body?: object;
}

async function parseResponse<T>(response: Response): Promise<Reply<T>> {
  if (response.status === 204) return { value: null as T };
  if (response.ok) return { value: (await response.json()) as T };
  const problem = (await response.json()) as Problem;
  return { problem: problem.type === `urn:fivesix:problem:${problem.code}` ? problem : noResponse };
}

/** The path is relative to the page, which a proxy may serve under a prefix. It rejects only if the call is aborted. */
async function sendOnce<T>(path: string, { method, body }: Options, key: string | undefined, call: CallOptions): Promise<Reply<T>> {
  const headers = { ...(body && { "Content-Type": "application/json" }), ...(key && { Authorization: `Bearer ${key}` }) };
  const signal = AbortSignal.timeout(call.timeoutMs ?? REQUEST_TIMEOUT_MS);
  // A redirect would carry the key to an address that is not the API's.
  const reply = await fetch(`./${path}`, { method, headers, body: JSON.stringify(body), signal, redirect: "error" })
    .then(parseResponse<T>)
    .catch(() => ({ problem: noResponse }));
  call.signal.throwIfAborted();
  return reply;
}

async function requestAsOperator<T>(path: string, options: Options, call: CallOptions): Promise<Reply<T>> {
  const { key } = operatorAuth.get();
  // The page is locked. A request without the key would count towards the limit on wrong keys.
  if (!key) return { problem: noResponse };
  const reply = await sendOnce<T>(`admin/${path}`, options, key, call);
  if (!reply.problem) markKeyAccepted(key);
  if (reply.problem?.status === 401) markKeyRejected(key);
  return reply;
}

/** Asks whether the server accepts a key, with a request that changes nothing. */
export const verifyKey = (key: string, call: CallOptions) => sendOnce("admin/word-checks", { method: "POST", body: { words: [] } }, key, call);

export async function fetchSite(call: CallOptions): Promise<Reply<Site & Catalog>> {
  const [site, catalog] = await Promise.all([sendOnce<Site>("site", {}, undefined, call), sendOnce<Catalog>("languages", {}, undefined, call)]);
  if (site.problem) return site;
  return catalog.problem ? catalog : { value: { ...site.value, ...catalog.value } };
}

export const fetchDailies = (language: string, from: string, to: string, call: CallOptions) =>
  requestAsOperator<Schemas["Schedule"]>(`dailies?${new URLSearchParams({ language, from, to })}`, {}, call);

export const checkWords = (language: string, words: string[], call: CallOptions) =>
  requestAsOperator<Schemas["WordChecks"]>("word-checks", { method: "POST", body: { language, words } }, call);

const dailyPath = (language: string, date: string) => `dailies/${encodeURIComponent(language)}/${date}`;

export const setDaily = (language: string, date: string, body: Schemas["ScheduleRequest"], call: CallOptions) =>
  requestAsOperator<Daily>(dailyPath(language, date), { method: "PUT", body }, call);

export const clearDaily = (language: string, date: string, replace: boolean, call: CallOptions) =>
  requestAsOperator<null>(`${dailyPath(language, date)}?replace=${replace}`, { method: "DELETE" }, call);

export function findPlayers(query: { name?: string; external_id?: string; cursor?: string }, call: CallOptions) {
  const given = Object.entries(query).filter(([, value]) => value);
  return requestAsOperator<PlayerPage>(`players?${new URLSearchParams(given)}`, {}, call);
}

export const changePlayer = (id: string, body: Moderation, call: CallOptions) => requestAsOperator<ModeratedPlayer>(`players/${id}`, { method: "PATCH", body }, call);

export const deletePlayer = (id: string, call: CallOptions) => requestAsOperator<null>(`players/${id}`, { method: "DELETE" }, call);

export const exportPlayer = (id: string, call: CallOptions) => requestAsOperator<object>(`players/${id}/export`, {}, { ...call, timeoutMs: EXPORT_TIMEOUT_MS });
