import { startOf } from "../lib/dates";
import { textLanguage } from "./index";

export const shortDate = (date: string) => startOf(date).toLocaleDateString(textLanguage, { dateStyle: "medium" });

const asPercent = (share: number) => share.toLocaleString(textLanguage, { style: "percent" });

/** Rounds to the nearest, except that 0% is only for none and 100% only for all. */
export function formatPercent(part: number, whole: number) {
  if (part <= 0) return asPercent(0);
  if (part >= whole) return asPercent(1);
  const share = part / whole;
  return share < 0.01 ? `<${asPercent(0.01)}` : asPercent(Math.min(share, 0.99));
}

/** The share of the other players who rank lower or lost. A loser has no rank, and a sole player has no others. */
export const percentBeaten = (rank: number | null | undefined, played: number) => (rank && played > 1 ? formatPercent(played - rank, played - 1) : null);

export const longDate = (date: string) => startOf(date).toLocaleDateString(textLanguage, { dateStyle: "full" });

export const monthAndYear = (date: string) => startOf(date).toLocaleDateString(textLanguage, { month: "long", year: "numeric" });

export const weekday = (date: string, length: "narrow" | "long") => startOf(date).toLocaleDateString(textLanguage, { weekday: length });
