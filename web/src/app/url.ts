// Maps the URL's query to a `Selection` and back. The query is empty unless a link named the game.

import { localDate } from "@fivesix/client";
import type { Selection } from "../features/game/selection";
import { boardCountOf, dailyQuery } from "../lib/boards";
import { isPlayerList } from "../lib/playerLists";
import { navigate } from "../ui/history";

/** Today's date maps to "daily", so that the game is resumed on reload and shows the countdown to the next word. */
export const selectionOfDate = (date: string, language?: string, board_count = 1): Selection =>
  date === localDate() ? { kind: "daily", language, board_count } : { kind: "date", date, language, board_count };

export function selectionFromUrl(): Selection {
  const { game, puzzle, race, date, language, boards } = Object.fromEntries(new URLSearchParams(location.search));
  const board_count = boardCountOf(boards);
  if (game) return { kind: "game", id: game };
  if (puzzle) return { kind: "puzzle", id: puzzle };
  if (race) return { kind: "race", id: race };
  if (date) return selectionOfDate(date, language, board_count);
  if (language && isPlayerList(language)) return { kind: "list", code: language };
  if (language || board_count) return { kind: "daily", language, board_count };
  return { kind: "frontPage" };
}

/** Pushes a history entry by default, so that Back leaves an archive day and not the site. */
export const showInUrl = (selection: Selection, mode: "push" | "replace" = "push") => navigate(location.pathname + queryOf(selection), mode);

function queryOf(selection: Selection): string {
  if ("id" in selection) return `?${selection.kind}=${selection.id}`;
  if (selection.kind === "list") return `?language=${selection.code}`;
  return selection.kind === "date" ? dailyQuery(selection.date, selection.language, selection.board_count) : "";
}
