// Sends one request, with a timeout, and retries it until the API itself answers.
// React Native's AbortSignal has no `timeout`, `any` or `reason`, so none is used.

import { FivesixError } from "./errors.ts";
import type { Problem } from "./types.ts";

/** Why a request is being retried. "blocked" means that something other than the API, such as a proxy, rejected it. */
export type RetryReason = "unreachable" | "busy" | "blocked";

export interface CallOptions {
  /** Aborting it rejects the call with an error named "AbortError". */
  signal?: AbortSignal;
  /** Called before each wait for a retry. */
  onRetry?: (reason: RetryReason) => void;
  /** Called with the final response, for its headers. */
  onResponse?: (response: Response) => void;
  /** The default is 5, which takes 11 seconds unless the server asks for longer waits. */
  maxRetries?: number;
  /** The timeout of each attempt. The default is 8 seconds, and longer for hints and exports. */
  timeoutMs?: number;
  /** Each call makes its own key and keeps it for its retries. Pass one to have separate calls count as one. */
  idempotencyKey?: string;
  /** Sends this token or operator's key, or with null none, and leaves the saved player alone. */
  token?: string | null;
}

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

const FIRST_DELAY_MS = 400;
const MAX_BACKOFF_MS = 5000;

/** Exponential backoff in milliseconds, never less than Retry-After asks. */
export function retryDelay(earlierFailures: number, retryAfter?: string | null): number {
  const backoff = Math.min(FIRST_DELAY_MS * 2 ** earlierFailures, MAX_BACKOFF_MS);
  const asked = /^\d+$/.test(retryAfter ?? "") ? Number(retryAfter) * 1000 : Date.parse(retryAfter ?? "") - Date.now();
  return asked > backoff ? asked : backoff;
}

function throwIfAborted(signal?: AbortSignal) {
  if (signal?.aborted) throw Object.assign(new Error("Aborted"), { name: "AbortError" });
}

/** A signal that aborts after a time or with its parent. Call `end` when it is no longer needed. */
export function deadline(milliseconds: number, parent?: AbortSignal) {
  const controller = new AbortController();
  let timer = setTimeout(end, milliseconds);
  function end() {
    clearTimeout(timer);
    parent?.removeEventListener("abort", end);
    controller.abort();
  }
  function restart(milliseconds: number) {
    clearTimeout(timer);
    timer = setTimeout(end, milliseconds);
  }
  parent?.addEventListener("abort", end);
  if (parent?.aborted) end();
  return { signal: controller.signal, end, restart };
}

/** Waits, and rejects if the signal aborts. With `untilOnline`, it ends early when the device comes back online. */
export async function sleep(milliseconds: number, signal?: AbortSignal, untilOnline = false) {
  throwIfAborted(signal);
  const wait = deadline(milliseconds, signal);
  if (untilOnline) globalThis.addEventListener?.("online", wait.end);
  await new Promise((resolve) => wait.signal.addEventListener("abort", resolve));
  globalThis.removeEventListener?.("online", wait.end);
  throwIfAborted(signal);
}

export async function fetchWithRetry(fetch: Fetch, url: string, init: RequestInit, call: CallOptions & { timeoutMs: number }): Promise<unknown> {
  const { signal, maxRetries = 5, timeoutMs } = call;
  for (let failures = 0; ; failures++) {
    throwIfAborted(signal);
    const attempt = deadline(timeoutMs, signal);
    // Without a response, the request may or may not have arrived.
    const response = await fetch(url, { ...init, signal: attempt.signal }).catch(() => undefined);
    const body: unknown = await response?.json().catch(() => undefined);
    attempt.end();
    throwIfAborted(signal);

    const problem = problemIn(body);
    const reason = retryReason(response, body, problem);
    if (!reason) {
      call.onResponse?.(response as Response);
      if (problem) throw new FivesixError(problem);
      return body ?? null;
    }
    if (failures >= maxRetries) {
      throw new FivesixError(problem ?? { code: reason, status: 0, detail: `No answer from the API at ${url} (${response?.status ?? "network or CORS"})` });
    }
    call.onRetry?.(reason);
    await sleep(retryDelay(failures, response?.headers.get("Retry-After")), signal, reason !== "busy");
  }
}

/** Only the API's own errors are final. A proxy's 401 or 404 says nothing about the player or the game, so it is retried. */
function retryReason(response: Response | undefined, body: unknown, problem?: Problem): RetryReason | undefined {
  const status = response?.status ?? 0;
  if (status === 429 || status === 503) return "busy";
  if (!response || status >= 500 || status === 408) return "unreachable";
  // A success that is not JSON is a truncated body or a captive portal's page.
  if (response.ok) return body || status === 204 ? undefined : "unreachable";
  return problem ? undefined : "blocked";
}

function problemIn(body: unknown) {
  const problem = body as Problem | undefined;
  return problem?.type === `urn:fivesix:problem:${problem?.code}` ? problem : undefined;
}
