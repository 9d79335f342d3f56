// Validates proposed daily words and flags the doubtful ones, for one day or a pasted column.

import { localDate, type CallOptions } from "@fivesix/client";
import { operator, type Daily, type WordCheck } from "../../api/admin";
import { shortDate } from "../../text/formats";
import { addDays } from "../../ui/months";
import { playersHaveBegun, pluralize } from "./text";

/** How many of a word's other dates are named. */
const MAX_DATES = 3;

export interface Proposal {
  date: string;
  /** The word as the board would spell it, or as it was typed if it cannot be played. */
  word: string;
  /** "unchanged" is a day that has been given this word already. Only a "possible" word can be set. */
  verdict: "possible" | "impossible" | "blank" | "unchanged";
  /** Why the word is impossible, or else the reasons to think twice about it. */
  flags: Flag[];
  /** Whether the word is in the word list. */
  listed: boolean;
  /** Whether anyone had begun the day, with another word, when it was checked. */
  inPlay: boolean;
}

export interface Flag {
  label: "Cannot be used" | "Typo?" | "Blocked" | "Repeat" | "Has a word" | "In play" | "Past";
  reason: string;
}

function listDates(dates: string[]) {
  const named = dates.slice(-MAX_DATES).map(shortDate);
  const earlier = dates.length > MAX_DATES ? [pluralize(dates.length - MAX_DATES, "earlier day")] : [];
  return new Intl.ListFormat("en").format([...named, ...earlier]);
}

function flagWord(check: WordCheck, date: string, earlierInPaste?: string): Flag[] {
  const flags: Flag[] = [];
  const otherDates = check.dates.filter((other) => other !== date);
  if (check.secret_from === "anything") {
    flags.push({ label: "Typo?", reason: "It is not in the word list. If you use it, any letters count as a guess that day." });
  }
  if (check.blocked) flags.push({ label: "Blocked", reason: "It may offend, so the game never picks it by itself." });
  if (earlierInPaste) flags.push({ label: "Repeat", reason: `It is also pasted for ${shortDate(earlierInPaste)}.` });
  if (otherDates.length > 0) flags.push({ label: "Repeat", reason: `It is also the word for ${listDates(otherDates)}.` });
  return flags;
}

export const effectOnPlayers = (day: Daily) =>
  `${playersHaveBegun(day.begun)} They keep the old word, and their results still count. Everyone else gets the new one.`;

function flagDay(day: Daily, word: string): Flag[] {
  if (day.secret === word) return [];
  if (day.begun > 0) return [{ label: "In play", reason: effectOnPlayers(day) }];
  if (day.scheduled) return [{ label: "Has a word", reason: "The word that is scheduled for this day would be replaced." }];
  if (day.secret) return [{ label: "Has a word", reason: "The word that was drawn for this day would be replaced." }];
  return day.date < localDate() ? [{ label: "Past", reason: "This day is over, so the word would be played only in the archive." }] : [];
}

/** Takes the reason from a message of the form "general statement: reason". */
const reasonIn = (fault: string) => `${fault.replace(/^[^:]*: (.)/, (_, first: string) => first.toUpperCase())}.`;

function propose(date: string, typed: string, check: WordCheck, day: Daily | undefined, earlierInPaste?: string): Proposal {
  const word = check.secret ?? typed;
  const proposal = { date, word, flags: [], listed: check.secret_from !== "anything", inPlay: false };
  const impossible = (reason: string): Proposal => ({ ...proposal, verdict: "impossible", flags: [{ label: "Cannot be used", reason }] });
  if (typed === "") return { ...proposal, verdict: "blank" };
  if (check.fault) return impossible(reasonIn(check.fault));
  if (!day) return impossible("This day is before the site’s first daily.");
  if (day.scheduled && day.secret === word) return { ...proposal, verdict: "unchanged" };
  const flags = [...flagWord(check, date, earlierInPaste), ...flagDay(day, word)];
  return { ...proposal, verdict: "possible", flags, inPlay: day.begun > 0 && day.secret !== word };
}

/** Checks a word for each day from a date onwards, and changes nothing. An empty word leaves its day alone. */
export async function checkProposals(language: string, from: string, words: string[], call: CallOptions): Promise<Proposal[]> {
  const to = addDays(from, words.length - 1);
  const [checks, schedule] = await Promise.all([operator.checkWords({ language, words }, call), operator.listSchedule({ language, from, to }, call)]);

  const days = new Map(schedule.dailies.map((day) => [day.date, day]));
  const lastPasted = new Map<string | null, string>();
  return checks.words.map((check, index) => {
    const date = addDays(from, index);
    const earlier = lastPasted.get(check.secret);
    lastPasted.set(check.secret, date);
    // Do not flag the same repeat twice if the server also reported that date.
    return propose(date, words[index] ?? "", check, days.get(date), earlier && check.dates.includes(earlier) ? undefined : earlier);
  });
}

/** Overrides only the warnings that the editor saw. If someone has begun the day since, the request fails. */
export const saveProposal = (language: string, { date, word, listed, inPlay }: Proposal, call: CallOptions) =>
  operator.scheduleDaily({ language, date, secret: word, dictionary: listed, replace: inPlay }, call);
