// Calendar dates, written YYYY-MM-DD, in the device's time zone.

export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export const localDate = (at = new Date()) => new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
