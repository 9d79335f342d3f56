// Subscribes to a race through server-sent events, and polls whenever the stream is down.

import { createParser } from "eventsource-parser";
import { sleep } from "../lib/sleep";
import { racePath } from "./races";
import { api, authorization, request } from "./request";
import type { RetryReason } from "./retry";
import { delayUntilProbe, PROBE_MARGINS_MS, syncServerClock } from "./serverClock";
import { savedPlayer } from "./token";
import type { Problem, Race } from "./types";

const POLL_INTERVAL_MS = 1000;
/** The first event is sent at once, so a stream that takes longer is being held back by a proxy. */
const FIRST_EVENT_TIMEOUT_MS = 5000;
/** The server sends a comment every 15 seconds, so a longer silence is a dead connection. */
const IDLE_TIMEOUT_MS = 20_000;
const MIN_RECONNECT_MS = 1000;
const MAX_RECONNECT_MS = 30_000;

interface Subscriber {
  signal: AbortSignal;
  onRace: (race: Race) => void;
  /** Called with the reason while requests are being retried, and with null once they succeed. */
  onRetry: (retryReason: RetryReason | null) => void;
  /** Called on an error response, which ends the subscription. */
  onError: (problem: Problem) => void;
}

/** Reports each state of a race, until the signal aborts or the server returns an error. */
export async function subscribeToRace(id: string, subscriber: Subscriber) {
  const failed = new AbortController();
  const signal = AbortSignal.any([subscriber.signal, failed.signal]);
  let isStreaming = false;
  let eventCount = 0;

  function report(race: Race) {
    subscriber.onRetry(null);
    subscriber.onRace(race);
  }

  // The browser's cache adds the ETag, and turns a 304 into the copy that it holds.
  const read = (onRetry: (retryReason: RetryReason) => void) => request<Race>(racePath(id), {}, { signal, onRetry, onResponse: syncServerClock });

  async function keepPolling() {
    for (; !signal.aborted; await sleep(POLL_INTERVAL_MS)) {
      if (isStreaming) continue;
      const countBefore = eventCount;
      const { value, problem } = await read((retryReason) => isStreaming || subscriber.onRetry(retryReason));
      if (problem) {
        subscriber.onError(problem);
        failed.abort();
      } else if (eventCount === countBefore) {
        // An event that came meanwhile may be newer than this reply.
        report(value);
      }
    }
  }

  async function keepStreaming() {
    for (let wait = MIN_RECONNECT_MS; !signal.aborted; wait = Math.min(wait * 2, MAX_RECONNECT_MS)) {
      await readStream(id, signal, (race) => {
        isStreaming = true;
        eventCount++;
        wait = MIN_RECONNECT_MS;
        report(race);
      });
      isStreaming = false;
      // Jitter, so that clients do not all reconnect at once after a restart.
      await sleep(wait * (0.5 + Math.random()));
    }
  }

  async function probeClock() {
    // Wait for the first response, which gives the estimate that the probes refine.
    await sleep(POLL_INTERVAL_MS);
    for (const margin of PROBE_MARGINS_MS) {
      await sleep(delayUntilProbe(margin));
      await read(() => {});
    }
  }

  try {
    await Promise.all([keepPolling(), keepStreaming(), probeClock()]);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** Reads one stream until it ends, breaks or times out. Errors are ignored, since the next poll reports them. */
async function readStream(id: string, subscription: AbortSignal, onRace: (race: Race) => void) {
  const ended = new AbortController();
  let watchdog = setTimeout(() => ended.abort(), FIRST_EVENT_TIMEOUT_MS);
  const parser = createParser({ onEvent: ({ event, data }) => event === "race" && onRace(JSON.parse(data) as Race) });

  try {
    const signal = AbortSignal.any([subscription, ended.signal]);
    const response = await fetch(`${api}${racePath(id)}/events`, { headers: authorization(savedPlayer().token), cache: "no-store", signal });
    if (!response.ok || !response.body) return;
    syncServerClock(response);
    const write = (chunk: string) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => ended.abort(), IDLE_TIMEOUT_MS);
      parser.feed(chunk);
    };
    await response.body.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
  } catch {
    // The stream broke, or was abandoned.
  } finally {
    clearTimeout(watchdog);
    ended.abort();
  }
}
