import { defineEnglish } from "../text";

export const text = defineEnglish({
  en: {
    title: "Who played the daily",
    about: "A player counts on the day whose daily they finished, and is new if it was their first in this language.",
    span: "Period",
    spans: { month: "30 days", quarter: "90 days", year: "A year" },
    nobody: "Nobody finished a daily in this period.",
    plot: "Players each day",
    perDay: "Players a day",
    newInAll: "New in all",
    returningShare: "Returning",
    day: "Day",
    players: "Players",
    new: "New",
    returning: "Returning",
    download: "Download as CSV",
  },
});
