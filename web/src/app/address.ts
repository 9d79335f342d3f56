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
  const query = "id" in source ? `?${source.kind}=${source.id}` : "";
  history.replaceState(null, "", location.pathname + query);
}
