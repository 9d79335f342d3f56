// A `Date` header has whole seconds only, so the client's estimate of the server's time is refined by binary search.

import type { Client } from "@fivesix/client";

/**
 * Each probe is sent this long before the estimated next second. If its `Date` already shows that second, the estimate was
 * behind by about that margin.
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
    await sleep(delayUntilProbe(client.clock.now(), margin));
    await client.getRace({ id }, { signal, maxRetries: Infinity, onResponse: client.clock.sync });
  }
}
