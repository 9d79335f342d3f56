// The address bar. Its query names what is on the board if a link opened it, and is otherwise empty.

import type { Source } from "../features/game/play/state";

export function sourceInAddress(): Source {
  const { game, puzzle, date, language } = Object.fromEntries(new URLSearchParams(location.search));
  if (game) return { kind: "game", id: game };
  if (puzzle) return { kind: "puzzle", id: puzzle };
  if (date) return { kind: "date", date, language };
  if (language) return { kind: "daily", language };
  return { kind: "frontPage" };
}

/** Without this, a reload would return to the game that the player has just left. */
export function showInAddress(source: Source) {
  history.replaceState(null, "", location.pathname + queryOf(source));
}

function queryOf(source: Source): string {
  if ("id" in source) return `?${source.kind}=${source.id}`;
  if (source.kind !== "date") return "";
  const { date, language } = source;
  return `?${new URLSearchParams({ date, ...(language && { language }) })}`;
}
