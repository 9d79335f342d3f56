// Maps the URL's query to a `Selection` and back. The query is empty unless a link named the game.

import { localDate } from "@fivesix/client";
import type { Selection } from "../features/game/selection";
import { isPlayerList } from "../lib/playerLists";
import { navigate } from "../ui/history";

/** Today's date maps to "daily", so that the game is resumed on reload and shows the countdown to the next word. */
export const selectionOfDate = (date: string, language?: string): Selection =>
  date === localDate() ? { kind: "daily", language } : { kind: "date", date, language };

export function selectionFromUrl(): Selection {
  const { game, puzzle, race, date, language } = Object.fromEntries(new URLSearchParams(location.search));
  if (game) return { kind: "game", id: game };
  if (puzzle) return { kind: "puzzle", id: puzzle };
  if (race) return { kind: "race", id: race };
  if (date) return selectionOfDate(date, language);
  if (language && isPlayerList(language)) return { kind: "list", code: language };
  if (language) return { kind: "daily", language };
  return { kind: "frontPage" };
}

/** Pushes a history entry by default, so that Back leaves an archive day and not the site. */
export const showInUrl = (selection: Selection, mode: "push" | "replace" = "push") => navigate(location.pathname + queryOf(selection), mode);

function queryOf(selection: Selection): string {
  if ("id" in selection) return `?${selection.kind}=${selection.id}`;
  if (selection.kind === "list") return `?language=${selection.code}`;
  if (selection.kind !== "date") return "";
  const { date, language } = selection;
  return `?${new URLSearchParams({ date, ...(language && { language }) })}`;
}
