// The server's time, as its replies tell it. A phone's own clock may be minutes wrong, and may be changed at any moment.

/** The server's time less `performance.now()`. It errs on the slow side, so nothing is shown to start before it has. */
let offset = -Infinity;

/** Until a reply has been noted, this is the device's time. */
export const serverTime = () => (Number.isFinite(offset) ? performance.now() + offset : Date.now());

/** A reply's date is rounded down and has taken time to arrive, so the reading that is furthest ahead is the best. */
export function noteServerTime(response: Response) {
  const reading = Date.parse(response.headers.get("Date") ?? "") - performance.now();
  if (reading > offset) offset = reading;
}

/**
 * A date has only whole seconds. A request that is sent this long before the next one, and is answered after it, shows
 * that the estimate was slow by that much. Each such request halves the error.
 */
export const CLOCK_CHECKS_MS = [500, 250, 125];

/** The milliseconds until the estimate is next this far short of a whole second. */
export const untilShortOfSecond = (margin: number) => (2000 - margin - (serverTime() % 1000)) % 1000;
