// How the members of a group did on one day.

import type { MemberBoard } from "@fivesix/client";

export const isFinished = ({ status }: MemberBoard) => status !== null && status !== "incomplete";

export const isWon = ({ status }: MemberBoard) => status === "win";

/** Returns the boards that have been begun: the player's own, then the finished ones from the best, then the rest. */
export function boardsInOrder(boards: MemberBoard[], ownId: string): MemberBoard[] {
  const sortKey = (board: MemberBoard) => (board.player_id === ownId ? Infinity : isFinished(board) ? board.points : -1);
  return boards.filter(({ status }) => status !== null).sort((a, b) => sortKey(b) - sortKey(a));
}

/** Returns the player's rank among those who have finished, or null unless they are one of them. */
export function rankAmong(finished: MemberBoard[], ownId: string): number | null {
  const own = finished.find(({ player_id }) => player_id === ownId);
  return own ? 1 + finished.filter((board) => board.points > own.points).length : null;
}
