import type { Problem } from "./types";

/** Why a request is waiting to be sent again. It is "blocked" if something on the way, such as a proxy, refused it. */
export type Trouble = "unreachable" | "busy" | "blocked";

/** The server's final answer to a request: either what was asked for, or why it was refused. */
export type Reply<T> = { value: T; problem?: never } | { value?: never; problem: Problem };

/** How the caller stops a request, and how it hears that the request is being retried. */
export interface Call {
  signal: AbortSignal;
  onTrouble: (trouble: Trouble) => void;
  /** Is given the response that carried the server's final answer, for its headers. */
  onAnswer?: (response: Response) => void;
  /** How long each try is given, if not the usual time. */
  timeoutMs?: number;
}

const REPLY_TIMEOUT_MS = 8000;
const FIRST_DELAY_MS = 400;
const LONGEST_BACKOFF_MS = 5000;

/** Returns the milliseconds to wait after a failure. The wait doubles each time, and is never less than Retry-After asks. */
export function retryDelay(earlierFailures: number, retryAfter: string | null): number {
  const backoff = Math.min(FIRST_DELAY_MS * 2 ** earlierFailures, LONGEST_BACKOFF_MS);
  const asked = /^\d+$/.test(retryAfter ?? "") ? Number(retryAfter) * 1000 : Date.parse(retryAfter ?? "") - Date.now();
  return asked > backoff ? asked : backoff;
}

/** Sends the same request until the server accepts or refuses it. Rejects only when the call is aborted. */
export async function fetchUntilAnswered<T>(url: string, init: RequestInit, call: Call): Promise<Reply<T>> {
  for (let failures = 0; ; failures++) {
    call.signal.throwIfAborted();
    const signal = AbortSignal.timeout(call.timeoutMs ?? REPLY_TIMEOUT_MS);
    // Without a response, the request may or may not have arrived.
    const response = await fetch(url, { ...init, signal }).catch(() => null);
    const outcome = response ? await interpret<T>(response) : "unreachable";
    call.signal.throwIfAborted();
    if (typeof outcome !== "string") {
      if (response) call.onAnswer?.(response);
      return outcome;
    }
    call.onTrouble(outcome);
    await pause(retryDelay(failures, response?.headers.get("Retry-After") ?? null), outcome);
  }
}

/**
 * Only our own server can refuse a request for good. A proxy's 401 or 404 says nothing of the player or the game, so it
 * never reaches the caller as a problem.
 */
async function interpret<T>(response: Response): Promise<Reply<T> | Trouble> {
  const { status, ok } = response;
  if (status === 429 || status === 503) return "busy";
  if (status >= 500 || status === 408) return "unreachable";
  if (status === 204) return { value: null as T };
  const body: unknown = await response.json().catch(() => null);
  // A success that is not JSON is half of a reply, or the page of a network that wants its user to sign in.
  if (ok) return body ? { value: body as T } : "unreachable";
  return isOurProblem(body) ? { problem: body } : "blocked";
}

function isOurProblem(body: unknown): body is Problem {
  const { type, code } = (body ?? {}) as Partial<Problem>;
  return type === `urn:fivesix:problem:${code}`;
}

/** Waits before the next try. A new connection ends the wait, unless it was the server that asked for time. */
function pause(milliseconds: number, trouble: Trouble) {
  const ended = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    if (trouble !== "busy") globalThis.addEventListener?.("online", resolve, { signal: ended.signal });
  }).finally(() => ended.abort());
}
