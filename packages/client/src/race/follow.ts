// Follows a race through server-sent events, and polls as well: often while there is no stream, and now and then while
// there is one, since it may have died without a sign.

import type { Client } from "../client.ts";
import { isFivesixError, type FivesixError } from "../errors.ts";
import { authorization, pathSegment } from "../send.ts";
import { deadline, sleep, type RetryReason } from "../transport.ts";
import type { Race } from "../types.ts";
import { isOlder } from "./order.ts";

const POLL_INTERVAL_MS = 1000;
/** How many polls a quiet stream is trusted for. A lobby's are fewer, so that the start is known before the countdown ends. */
const QUIET_POLLS = { lobby: 2, later: 5 };
/** The first event is sent at once, so a stream that takes longer is being held back by a proxy. */
const FIRST_EVENT_TIMEOUT_MS = 5000;
/** The server sends a comment every 15 seconds, so a longer silence is a dead connection. */
const IDLE_TIMEOUT_MS = 20_000;
const MIN_RECONNECT_MS = 1000;
const MAX_RECONNECT_MS = 30_000;

export interface RaceSubscriber {
  /** Called with each state of the race, in order. A state may be repeated. */
  onRace: (race: Race) => void;
  /** Called with the reason while requests are being retried, and with null once they succeed. */
  onRetry?: (reason: RetryReason | null) => void;
  /** Called if the API refuses, as when the race is gone. That ends the subscription. */
  onError?: (error: FivesixError) => void;
  /** Called with each response, whose `Date` header tells the server's time. */
  onResponse?: (response: Response) => void;
  /** False to poll only. That is the default where `fetch` cannot stream, as in React Native. */
  stream?: boolean;
}

/** Reports each state of a race, through any loss of connection. Returns a function that stops it. */
export function followRace(client: Client, id: string, { onRace, onRetry, onError, onResponse, stream = Boolean(globalThis.ReadableStream) }: RaceSubscriber) {
  const following = new AbortController();
  const { signal } = following;
  let latest: Race | undefined;
  let isStreaming = false;
  let eventCount = 0;
  let pollsToSkip = 0;

  function report(race: Race) {
    if (signal.aborted) return;
    onRetry?.(null);
    if (latest && isOlder(race, latest)) return;
    latest = race;
    onRace(race);
  }

  function postponePolls({ status }: Race) {
    if (isStreaming) pollsToSkip = (status === "waiting" ? QUIET_POLLS.lobby : QUIET_POLLS.later) - 1;
  }

  async function keepPolling() {
    for (; ; await sleep(POLL_INTERVAL_MS, signal)) {
      if (isStreaming && pollsToSkip-- > 0) continue;
      const countBefore = eventCount;
      // An event that came meanwhile shows that the connection works, and may be newer than this response.
      const isQuiet = () => eventCount === countBefore;
      // A browser's cache adds the ETag, and turns a 304 into the copy that it holds.
      const race = await client.getRace({ id }, { signal, maxRetries: Infinity, onResponse, onRetry: (reason) => isQuiet() && onRetry?.(reason) });
      postponePolls(race);
      if (isQuiet() || race.status !== latest?.status) report(race);
    }
  }

  async function keepStreaming() {
    await client.ready();
    for (let wait = MIN_RECONNECT_MS; stream; wait = Math.min(wait * 2, MAX_RECONNECT_MS)) {
      stream = await readStream(client, id, signal, onResponse, (race) => {
        isStreaming = true;
        eventCount++;
        wait = MIN_RECONNECT_MS;
        // A lobby's event may be a late one, with the start held back behind it: Safari 26.4 can hold a chunk until the next.
        if (race.status !== "waiting") postponePolls(race);
        report(race);
      });
      isStreaming = false;
      // Jitter, so that clients do not all reconnect at once after a restart.
      await sleep(wait * (0.5 + Math.random()), signal);
    }
  }

  Promise.all([keepPolling(), keepStreaming()]).catch((error: unknown) => {
    if (signal.aborted) return;
    following.abort();
    if (!onError || !isFivesixError(error)) throw error;
    onError(error);
  });
  return () => following.abort();
}

/**
 * Reads one stream until it ends, breaks or times out. Returns false if `fetch` cannot stream. `EventSource` is not used
 * because it cannot send a token.
 */
async function readStream({ internal: { url, fetch }, player }: Client, id: string, following: AbortSignal, onResponse: RaceSubscriber["onResponse"], onRace: (race: Race) => void) {
  const { signal, restart, end } = deadline(FIRST_EVENT_TIMEOUT_MS, following);
  try {
    const response = await fetch(`${url}/races/${pathSegment(id)}/events`, { headers: authorization(player.get().token), cache: "no-store", signal });
    if (!response.ok) return true;
    const reader = response.body?.getReader?.();
    if (!reader) return false;
    onResponse?.(response);
    const decoder = new TextDecoder();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      restart(IDLE_TIMEOUT_MS);
      // Each event is a race on one line of data. A general parser would be an eighth of this package.
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data: ")) onRace(JSON.parse(line.slice(6)) as Race);
    }
  } catch {
    // The stream broke, or was abandoned. The next poll reports any error.
  } finally {
    end();
  }
  return true;
}
