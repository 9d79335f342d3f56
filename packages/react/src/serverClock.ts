// Estimates the server's time from `Date` headers. The device's clock may be minutes wrong, and can change at any moment.

import type { Client } from "@fivesix/client";

function createServerClock() {
  /** Server time minus `performance.now()`. It is never too high, so a race is never shown to start early. */
  let offset = -Infinity;
  return {
    /** Falls back to the device's time until the first response. */
    now: () => (offset > -Infinity ? performance.now() + offset : Date.now()),

    /** `Date` is rounded down and arrives late, so every reading is too low, and the highest is the best. */
    sync(response: Response) {
      const reading = Date.parse(response.headers.get("Date") ?? "") - performance.now();
      if (reading > offset) offset = reading;
    },
  };
}

const clocks = new WeakMap<Client, ReturnType<typeof createServerClock>>();

/** The time of a client's server, as last estimated while following a race. */
export function serverClock(client: Client) {
  const clock = clocks.get(client) ?? createServerClock();
  clocks.set(client, clock);
  return clock;
}

/**
 * `Date` has whole seconds only, so the estimate is refined by binary search. Each probe is sent this long before the
 * estimated next second. If its `Date` already shows that second, the estimate was behind by about that margin.
 */
export const PROBE_MARGINS_MS = [500, 250, 125];

/** The milliseconds from `now` until it is `margin` before a whole second. */
export const delayUntilProbe = (now: number, margin: number) => (2000 - margin - (now % 1000)) % 1000;

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Reads a race a few times, so that its countdown ends within an eighth of a second of the server's. */
export async function probeClock(client: Client, id: string, signal: AbortSignal) {
  // Wait for the first response, which gives the estimate that the probes refine.
  await sleep(1000);
  for (const margin of PROBE_MARGINS_MS) {
    await sleep(delayUntilProbe(serverClock(client).now(), margin));
    await client.getRace({ id }, { signal, maxRetries: Infinity, onResponse: serverClock(client).sync });
  }
}
