// Calendar dates, written YYYY-MM-DD, in the browser's time zone.

const twoDigits = (value: number) => String(value).padStart(2, "0");

/** Returns local midnight on a date, or some days later. It counts calendar days, as not all have 24 hours. */
export function startOf(date: string, daysLater = 0): Date {
  const [year = 0, month = 1, day = 1] = date.split("-").map(Number);
  return new Date(year, month - 1, day + daysLater);
}

/** Writes a length of time as HH:MM:SS. Less than an hour is written as M:SS, unless `withHours` is set. */
export function formatDuration(milliseconds: number, withHours = false): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  return `${hours || withHours ? `${twoDigits(hours)}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}
