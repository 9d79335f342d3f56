import type { Problem } from "./types";

/** Why a request is being retried. "blocked" means that something other than the API, such as a proxy, rejected it. */
export type RetryReason = "unreachable" | "busy" | "blocked";

/** The result of a request: its value, or the API's problem details (RFC 9457). */
export type Reply<T> = { value: T; problem?: never } | { value?: never; problem: Problem };

export interface CallOptions {
  signal: AbortSignal;
  onRetry: (retryReason: RetryReason) => void;
  /** Called with the final response, for its headers. */
  onResponse?: (response: Response) => void;
  /** Overrides the timeout of each attempt. */
  timeoutMs?: number;
}

const REQUEST_TIMEOUT_MS = 8000;
const FIRST_DELAY_MS = 400;
const MAX_BACKOFF_MS = 5000;

/** Exponential backoff in milliseconds, never less than Retry-After asks. */
export function retryDelay(earlierFailures: number, retryAfter: string | null): number {
  const backoff = Math.min(FIRST_DELAY_MS * 2 ** earlierFailures, MAX_BACKOFF_MS);
  const asked = /^\d+$/.test(retryAfter ?? "") ? Number(retryAfter) * 1000 : Date.parse(retryAfter ?? "") - Date.now();
  return asked > backoff ? asked : backoff;
}

/** Retries with backoff until the API returns a value or a problem. Rejects only when the call is aborted. */
export async function fetchWithRetry<T>(url: string, init: RequestInit, call: CallOptions): Promise<Reply<T>> {
  for (let failures = 0; ; failures++) {
    call.signal.throwIfAborted();
    const signal = AbortSignal.timeout(call.timeoutMs ?? REQUEST_TIMEOUT_MS);
    // Without a response, the request may or may not have arrived.
    const response = await fetch(url, { ...init, signal }).catch(() => null);
    const outcome = response ? await parseResponse<T>(response) : "unreachable";
    call.signal.throwIfAborted();
    if (typeof outcome !== "string") {
      if (response) call.onResponse?.(response);
      return outcome;
    }
    call.onRetry(outcome);
    await waitToRetry(retryDelay(failures, response?.headers.get("Retry-After") ?? null), outcome);
  }
}

/** Only the API's own errors are final. A proxy's 401 or 404 says nothing about the player or the game, so it is retried. */
async function parseResponse<T>(response: Response): Promise<Reply<T> | RetryReason> {
  const { status, ok } = response;
  if (status === 429 || status === 503) return "busy";
  if (status >= 500 || status === 408) return "unreachable";
  if (status === 204) return { value: null as T };
  const body: unknown = await response.json().catch(() => null);
  // A success that is not JSON is a truncated body or a captive portal's page.
  if (ok) return body ? { value: body as T } : "unreachable";
  return isOurProblem(body) ? { problem: body } : "blocked";
}

function isOurProblem(body: unknown): body is Problem {
  const { type, code } = (body ?? {}) as Partial<Problem>;
  return type === `urn:fivesix:problem:${code}`;
}

/** Waits before a retry. Coming back online ends the wait early, unless the server asked us to back off. */
function waitToRetry(milliseconds: number, retryReason: RetryReason) {
  const ended = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    if (retryReason !== "busy") globalThis.addEventListener?.("online", resolve, { signal: ended.signal });
  }).finally(() => ended.abort());
}
