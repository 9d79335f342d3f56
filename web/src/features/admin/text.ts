// The phrases that several parts of the editor's page share. The page is in English only.

import type { FivesixError } from "@fivesix/client";
import { mayHaveSucceeded } from "../../api/admin";
import { startOf } from "../../lib/dates";
import { formatNumber } from "../../text/numbers";

export const pluralize = (count: number, noun: string) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

export const dayName = (date: string) => startOf(date).toLocaleDateString("en", { weekday: "short", day: "numeric", month: "short", year: "numeric" });

export const playersHaveBegun = (count: number) => `${pluralize(count, "player")} ${count === 1 ? "has" : "have"} begun this day.`;

/** A sentence for each problem's code, or for a code and the field at fault. */
const problemMessages: Record<string, string> = {
  unauthorized: "The server did not accept the key.",
  rate_limited: "Too many wrong keys or requests have come from your network. Wait a minute, then try again.",
  not_found: "The editor’s page has been turned off on this server.",
  puzzle_in_play: "Someone has begun this day since it was checked, so its word was not changed.",
  player_not_found: "This player is no longer here.",
  "invalid_request name": "A name can have up to 32 characters, all on one line.",
  "invalid_request external_id": "An external ID can have up to 255 characters.",
  "invalid_request language": "That language is no longer on offer. Reload the page.",
  "invalid_request date": "This day is too long ago, or too far ahead, to be changed.",
};

export function describeProblem({ code, field, status, message }: FivesixError): string {
  if (status === 0) return "The server did not answer. Check your connection.";
  if (status >= 500) return "The server is having trouble.";
  return problemMessages[`${code} ${field}`] ?? problemMessages[code] ?? `The server refused: ${message}`;
}

/** Explains why a change failed, without claiming that it was not made if it may have been. */
export const describeWriteProblem = (problem: FivesixError) =>
  mayHaveSucceeded(problem) ? `${describeProblem(problem)} The change may or may not have been made. It is safe to try again.` : describeProblem(problem);
