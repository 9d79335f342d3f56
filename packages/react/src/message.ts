import type { Notice, PlayState } from "@fivesix/client";

const NOTICES: Record<Extract<Notice, string>, string> = {
  tooShort: "Not enough letters.",
  foreignLetter: "That letter is not in this game's alphabet.",
  alreadyTried: "You have already tried that word.",
  alreadyEntered: "That word is already on its way.",
  boardChanged: "The board has changed, so nothing was played.",
};

const MISSING = { game: "This game is gone.", list: "There is no such word list.", date: "There is no word for that date.", player: "You have been signed out." };

function describeBoard({ board, notice, retryReason }: PlayState) {
  if (board.kind === "missing") return MISSING[board.what];
  if (board.kind === "game" && board.game.status !== "incomplete") return board.game.message;
  if (notice) return typeof notice === "string" ? NOTICES[notice] : notice.message;
  return retryReason && (retryReason === "busy" ? "The server is busy. Retrying…" : "Cannot reach the server. Retrying…");
}

/** What there is to say about the game, in English. It may be nothing. */
export function describe(state: PlayState): string {
  const notPlayed = state.notPlayed.length > 0 && `Not played: ${state.notPlayed.join(", ")}`;
  return [describeBoard(state), notPlayed].filter(Boolean).join(" · ");
}
