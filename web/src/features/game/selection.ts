// What the player asked to play, as opposed to the board that the client library has open for it.

import { contentsOf, hasUnsent, isLoaded, localDate, type PlayState } from "@fivesix/client";

/** A race has a game for the board only once it has started, and only for its racers. */
export interface RaceSelection {
  kind: "race";
  id: string;
  gameId?: string;
}

/** The first four name one game or puzzle. With the others, the page selects it. */
export type Selection =
  | { kind: "game"; id: string }
  | { kind: "puzzle"; id: string }
  | RaceSelection
  | { kind: "date"; date: string; language?: string; board_count?: number }
  | { kind: "frontPage" }
  /** A language or a number of boards here or in "date" is from a link or a dialog, and takes the place of the one in the settings. */
  | { kind: "daily"; language?: string; board_count?: number }
  /** A player's list, which is worked through a word at a time. It leaves the settings' language alone. */
  | { kind: "list"; code: string }
  | { kind: "practice" }
  | { kind: "newPractice" };

/** Whether the page selected the game, as opposed to a link naming it. */
export const isAutoSelected = (selection: Selection | null) => selection !== null && !("id" in selection || "date" in selection);

/** Whether the board can be swapped for another with nothing lost. */
export function isPristine({ board, input, hint }: PlayState, selection: Selection | null): boolean {
  if (hasUnsent(input) || hint) return false;
  if (board.kind !== "game") return board.kind === "unbegun";
  const { puzzle_id, status, history } = board.game;
  return !puzzle_id && isAutoSelected(selection) && status === "incomplete" && history.length === 0;
}

export const isEarlierDaily = ({ board }: Pick<PlayState, "board">) => isLoaded(board) && (contentsOf(board).puzzle_date ?? localDate()) < localDate();

/** What to open for another number of boards: practice if the player is practising, and otherwise the daily. */
export function sameModeAs({ board, opened }: PlayState, selection: Selection | null): Selection {
  const isPractice = isLoaded(board) ? !contentsOf(board).puzzle_id : opened?.source.kind === "new";
  return { kind: isPractice && isAutoSelected(selection) && selection?.kind !== "list" ? "practice" : "daily" };
}
