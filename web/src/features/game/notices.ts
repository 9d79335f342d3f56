// The status line's messages.

import type { Clue, PlayState } from "@fivesix/client";
import { describeProblem, describeRetry } from "../../text/problems";
import { text as clues } from "messages:game/clues";
import { text as notices } from "messages:game/notices";

const describeClue = ({ demand, letter, place, count }: Clue) => clues()[demand]({ letter, place: place ?? 0, count: count ?? 0 });

/** What the status line has to say about the last word or request, which may be nothing. */
export function describeNotice({ retryReason, notice }: PlayState): string {
  if (!notice) return retryReason ? describeRetry(retryReason) : "";
  if (typeof notice === "string") return notices()[notice];
  const { code, clue } = notice;
  if (clue) return describeClue(clue);
  return code === "not_valid_word" ? notices().notAWord : describeProblem(notice);
}

/**
 * Describes dropped words, an unsent resignation, or a retry that the notice has displaced. It is not part of the notice, because scripts match the exact text of
 * `[data-message]`.
 */
export function describeInput({ input, retryReason, notice, notPlayed, board }: PlayState): string {
  if (input.gaveUpAfter !== null && retryReason) return board.kind === "game" && board.game.race_id ? notices().gaveUpRace : notices().gaveUp;
  if (notPlayed.length > 0) return notices().dropped(notPlayed.join(", "));
  return notice && retryReason ? describeRetry(retryReason) : "";
}
