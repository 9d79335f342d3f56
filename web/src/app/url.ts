// Maps the URL's query to a `Source` and back. The query is empty unless a link named the game.

import type { Source } from "../features/game/play/state";
import { localDate } from "../lib/dates";
import { navigate } from "../ui/history";

/** Today's date maps to "daily", so that the game is resumed on reload and shows the countdown to the next word. */
export const sourceOfDate = (date: string, language?: string): Source =>
  date === localDate() ? { kind: "daily", language } : { kind: "date", date, language };

export function sourceFromUrl(): Source {
  const { game, puzzle, race, date, language } = Object.fromEntries(new URLSearchParams(location.search));
  if (game) return { kind: "game", id: game };
  if (puzzle) return { kind: "puzzle", id: puzzle };
  if (race) return { kind: "race", id: race };
  if (date) return sourceOfDate(date, language);
  if (language) return { kind: "daily", language };
  return { kind: "frontPage" };
}

/** Pushes a history entry by default, so that Back leaves an archive day and not the site. */
export const showInUrl = (source: Source, mode: "push" | "replace" = "push") => navigate(location.pathname + queryOf(source), mode);

function queryOf(source: Source): string {
  if ("id" in source) return `?${source.kind}=${source.id}`;
  if (source.kind !== "date") return "";
  const { date, language } = source;
  return `?${new URLSearchParams({ date, ...(language && { language }) })}`;
}
