// Estimates the server's time from `Date` headers. The device's clock may be minutes wrong, and can change at any moment.

export function createServerClock() {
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
