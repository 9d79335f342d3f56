const HOUR = 3_600_000;
const hoursAhead = 12 - new Date().getUTCHours();

/** Where it is now about noon, so that midnight never falls within a test. These names have their sign reversed. */
export const zoneAtNoon = `Etc/GMT${hoursAhead > 0 ? "-" : "+"}${Math.abs(hoursAhead)}`;

/** The date in a zone, as YYYY-MM-DD. */
export function dateIn(timeZone: string, daysAgo = 0) {
  return new Date(Date.now() - daysAgo * 24 * HOUR).toLocaleDateString("en-CA", { timeZone });
}

export const daysAgo = (days: number) => dateIn(zoneAtNoon, days);

export const inDays = (days: number) => daysAgo(-days);

/** A date as a calendar's button names it. */
export const spelledOut = (date: string) => new Date(date).toLocaleDateString("en", { dateStyle: "full", timeZone: "UTC" });
