// Estimates the server's time from `Date` headers. The device's clock may be minutes wrong, and can change at any moment.

/** Server time minus `performance.now()`. It is never too high, so a race is never shown to start early. */
let offset = -Infinity;

/** Falls back to the device's time until the first response. */
export const serverTime = () => (Number.isFinite(offset) ? performance.now() + offset : Date.now());

/** `Date` is rounded down and arrives late, so every reading is too low, and the highest is the best. */
export function syncServerClock(response: Response) {
  const reading = Date.parse(response.headers.get("Date") ?? "") - performance.now();
  if (reading > offset) offset = reading;
}

/**
 * `Date` has whole seconds only, so the estimate is refined by binary search. Each probe is sent this long before the
 * estimated next second. If its `Date` already shows that second, the estimate was behind by about that margin.
 */
export const PROBE_MARGINS_MS = [500, 250, 125];

/** The milliseconds until the estimated server time is `margin` before a whole second. */
export const delayUntilProbe = (margin: number) => (2000 - margin - (serverTime() % 1000)) % 1000;
