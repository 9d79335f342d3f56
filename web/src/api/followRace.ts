// Follows a race by its stream of events, and by polling whenever that stream is not delivering.

import { createParser } from "eventsource-parser";
import { racePath } from "./races";
import { api, authorization, request } from "./request";
import type { Trouble } from "./retry";
import { CLOCK_CHECKS_MS, noteServerTime, untilShortOfSecond } from "./serverClock";
import { savedPlayer } from "./token";
import type { Problem, Race } from "./types";

const POLL_EVERY_MS = 1000;
/** The first event is sent at once, so a stream that takes longer is being held back by a proxy. */
const FIRST_EVENT_MS = 5000;
/** The server sends a comment every 15 seconds, so a longer silence is a dead connection. */
const LONGEST_SILENCE_MS = 20_000;
const FIRST_REOPENING_MS = 1000;
const LONGEST_REOPENING_MS = 30_000;

interface Follower {
  signal: AbortSignal;
  onRace: (race: Race) => void;
  /** Why the race cannot be read just now, or null once it can. */
  onTrouble: (trouble: Trouble | null) => void;
  /** The server's last word, after which nothing more is asked. */
  onRefused: (problem: Problem) => void;
}

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Reports each state of a race, until the signal ends that or the server refuses. */
export async function followRace(id: string, follower: Follower) {
  const refused = new AbortController();
  const signal = AbortSignal.any([follower.signal, refused.signal]);
  let isStreaming = false;
  let eventsHeard = 0;

  function report(race: Race) {
    follower.onTrouble(null);
    follower.onRace(race);
  }

  // The browser's cache adds the ETag, and turns a 304 into the copy that it holds.
  const read = (onTrouble: (trouble: Trouble) => void) => request<Race>(racePath(id), {}, { signal, onTrouble, onAnswer: noteServerTime });

  async function keepPolling() {
    for (; !signal.aborted; await pause(POLL_EVERY_MS)) {
      if (isStreaming) continue;
      const heardBefore = eventsHeard;
      const { value, problem } = await read((trouble) => isStreaming || follower.onTrouble(trouble));
      if (problem) {
        follower.onRefused(problem);
        refused.abort();
      } else if (eventsHeard === heardBefore) {
        // An event that came meanwhile may be newer than this reply.
        report(value);
      }
    }
  }

  async function keepStreaming() {
    for (let wait = FIRST_REOPENING_MS; !signal.aborted; wait = Math.min(wait * 2, LONGEST_REOPENING_MS)) {
      await readStream(id, signal, (race) => {
        isStreaming = true;
        eventsHeard++;
        wait = FIRST_REOPENING_MS;
        report(race);
      });
      isStreaming = false;
      // The wait varies, so that the readers of a server that restarts do not all return at once.
      await pause(wait * (0.5 + Math.random()));
    }
  }

  async function checkClock() {
    // By then the first reply has given the estimate that the checks improve.
    await pause(POLL_EVERY_MS);
    for (const margin of CLOCK_CHECKS_MS) {
      await pause(untilShortOfSecond(margin));
      await read(() => {});
    }
  }

  try {
    await Promise.all([keepPolling(), keepStreaming(), checkClock()]);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** Reads one stream until it ends, breaks or falls silent. It does not say which, since the next poll finds out. */
async function readStream(id: string, following: AbortSignal, onRace: (race: Race) => void) {
  const ended = new AbortController();
  let watchdog = setTimeout(() => ended.abort(), FIRST_EVENT_MS);
  const parser = createParser({ onEvent: ({ event, data }) => event === "race" && onRace(JSON.parse(data) as Race) });

  try {
    const signal = AbortSignal.any([following, ended.signal]);
    const response = await fetch(`${api}${racePath(id)}/events`, { headers: authorization(savedPlayer().token), cache: "no-store", signal });
    if (!response.ok || !response.body) return;
    noteServerTime(response);
    const write = (chunk: string) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => ended.abort(), LONGEST_SILENCE_MS);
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
