// The address bar. Its query names what is on the board if a link opened it, and is otherwise empty.

import type { Source } from "../features/game/play/state";
import { localDate } from "../lib/dates";
import { navigate } from "../ui/history";

/** Today's date stands for the daily itself, so that its game is the tab's own and counts down to the next word. */
export const sourceOfDate = (date: string, language?: string): Source =>
  date === localDate() ? { kind: "daily", language } : { kind: "date", date, language };

export function sourceInAddress(): Source {
  const { game, puzzle, race, date, language } = Object.fromEntries(new URLSearchParams(location.search));
  if (game) return { kind: "game", id: game };
  if (puzzle) return { kind: "puzzle", id: puzzle };
  if (race) return { kind: "race", id: race };
  if (date) return sourceOfDate(date, language);
  if (language) return { kind: "daily", language };
  return { kind: "frontPage" };
}

/** A new address is a new entry in the history, so that Back leaves an archive day and not the site. */
export const showInAddress = (source: Source, mode: "push" | "replace" = "push") => navigate(location.pathname + queryOf(source), mode);

function queryOf(source: Source): string {
  if ("id" in source) return `?${source.kind}=${source.id}`;
  if (source.kind !== "date") return "";
  const { date, language } = source;
  return `?${new URLSearchParams({ date, ...(language && { language }) })}`;
}
