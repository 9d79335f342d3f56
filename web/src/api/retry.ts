import type { Problem } from "./types";

/** Why a request is waiting to be sent again. */
export type Trouble = "unreachable" | "busy";

/** The server's final answer to a request: either what was asked for, or why it was refused. */
export type Reply<T> = { value: T; problem?: never } | { value?: never; problem: Problem };

/** How the caller stops a request, and how it hears that the request is being retried. */
export interface Call {
  signal: AbortSignal;
  onTrouble: (trouble: Trouble) => void;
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
    let trouble: Trouble = "unreachable";
    let retryAfter: string | null = null;
    const signal = AbortSignal.timeout(call.timeoutMs ?? REPLY_TIMEOUT_MS);
    try {
      const response = await fetch(url, { ...init, signal });
      retryAfter = response.headers.get("Retry-After");
      if (response.status === 429 || response.status === 503) {
        trouble = "busy";
      } else if (response.status < 500 && response.status !== 408) {
        const body: unknown = response.status === 204 ? null : await response.json();
        call.signal.throwIfAborted();
        return response.ok ? { value: body as T } : { problem: body as Problem };
      }
    } catch {
      // There was no reply, or half of one, or a proxy's error page. The request may or may not have arrived.
    }
    call.signal.throwIfAborted();
    call.onTrouble(trouble);
    await new Promise((resolve) => setTimeout(resolve, retryDelay(failures, retryAfter)));
  }
}
