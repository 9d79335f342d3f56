// Validates proposed daily words and flags the doubtful ones, for one day or a pasted sheet.

import { localDate, type CallOptions, type Language } from "@fivesix/client";
import { MAX_DAYS, operator, type Daily, type Site, type WordCheck } from "../../../api/admin";
import { textLanguage } from "../../../text";
import { shortDate } from "../../../text/formats";
import { addDays } from "../../../ui/months";
import { countTiles } from "../spelling";
import { text as shared } from "messages:editor/common";
import { text } from "messages:editor/dailies";

/** The server takes a word for a date up to this far ahead. */
const MAX_DAYS_AHEAD = 3660;
/** The server takes no word for a date further back than this. */
const ARCHIVE_DAYS = 365;
/** A date begins at UTC+14 and ends at UTC−12. */
const OPEN_MS = 50 * 3_600_000;
/** How many of a word's other dates are named. */
const MAX_DATES = 3;
/** No word is this long. Cutting an entry here keeps a column of sentences within the size of one request. */
const MAX_ENTRY_LENGTH = 24;

export const TEXT_FIELDS = ["clue", "note", "link"] as const;
const MAX_TEXT_LENGTHS = { clue: 200, note: 1000, link: 2000 };

export type Texts = Pick<Daily, (typeof TEXT_FIELDS)[number]>;

export interface Flag {
  kind: keyof ReturnType<typeof text>["flags"];
  reason: string;
}

/** What the editor wants for a day. */
export interface Wish extends Partial<Texts> {
  date: string;
  word: string;
  /** A doubt about its date. */
  flag?: Flag;
}

export interface Proposal extends Texts {
  date: string;
  /** The word as the board would spell it, or as it was typed if it cannot be played. */
  word: string;
  /** "unchanged" is a day that has all this already. Only a "possible" word can be set. */
  verdict: "possible" | "impossible" | "unchanged";
  /** Why the word is impossible, or else the reasons to think twice about it. */
  flags: Flag[];
  /** Whether the word is in the word list. */
  listed: boolean;
  /** The day's own setting, which a new word leaves alone. */
  hints: boolean;
}

/** A language's dailies, and the dates that can be given a word. */
export interface Calendar {
  language: Language;
  first: string;
  last: string;
}

export function calendarOf({ first_daily }: Site, language: Language): Calendar {
  const oldest = addDays(localDate(), -ARCHIVE_DAYS);
  return { language, first: oldest > first_daily ? oldest : first_daily, last: addDays(localDate(), MAX_DAYS_AHEAD) };
}

export const hasFlag = ({ flags }: Proposal, kind: Flag["kind"]) => flags.some((flag) => flag.kind === kind);

export const textsOf = ({ clue = null, note = null, link = null }: Partial<Texts>): Texts => ({ clue, note, link });

export const inPlayFlag = (day: Daily): Flag => ({ kind: "inPlay", reason: text().reasons.inPlay(day.begun) });

const listOf = (items: string[], type: "conjunction" | "disjunction") => new Intl.ListFormat(textLanguage, { type }).format(items);

function flagWord(check: WordCheck, date: string, earlierInPaste?: string): Flag[] {
  const { reasons } = text();
  const flags: Flag[] = [];
  const others = check.dates.filter((other) => other !== date).map(shortDate);
  if (check.secret_from === "anything") flags.push({ kind: "typo", reason: reasons.typo });
  if (check.blocked) flags.push({ kind: "blocked", reason: reasons.blocked });
  if (earlierInPaste && !check.dates.includes(earlierInPaste)) flags.push({ kind: "repeat", reason: reasons.alsoPasted(shortDate(earlierInPaste)) });
  if (others.length > MAX_DATES) flags.push({ kind: "repeat", reason: reasons.alsoUsedOften({ count: others.length, latest: others[others.length - 1] ?? "" }) });
  else if (others.length > 0) flags.push({ kind: "repeat", reason: reasons.alsoUsed(listOf(others, "conjunction")) });
  return flags;
}

function flagNewWord(day: Daily): Flag[] {
  const { reasons } = text();
  const flags: Flag[] = [];
  if (day.begun > 0) flags.push(inPlayFlag(day));
  else if (day.secret) flags.push({ kind: "hasWord", reason: day.scheduled ? reasons.replacesScheduled : reasons.replacesDrawn });
  if (TEXT_FIELDS.some((field) => day[field])) flags.push({ kind: "hasTexts", reason: reasons.dropsTexts });
  if (Date.parse(day.opens_at) + OPEN_MS <= Date.now()) flags.push({ kind: "past", reason: reasons.past });
  return flags;
}

function whyImpossible({ language, first, last }: Calendar, wish: Wish, check: WordCheck) {
  const { reasons } = text();
  if (check.fault) {
    const length = countTiles(wish.word, language);
    return length === undefined || language.daily_lengths.includes(length) ? reasons.letters : reasons.length({ lengths: listOf(language.daily_lengths.map(String), "disjunction"), length });
  }
  if (wish.date < first) return reasons.tooEarly;
  if (wish.date > last) return reasons.tooLate;
  if (wish.flag?.kind === "unusable") return wish.flag.reason;
  const tooLong = TEXT_FIELDS.find((field) => [...(wish[field] ?? "")].length > MAX_TEXT_LENGTHS[field]);
  const faulty = tooLong ?? (wish.link && !/^https?:\/\/./i.test(wish.link) ? "link" : undefined);
  return faulty && shared().problems[`invalid_request ${faulty}`];
}

const shortened = (entry: string) => [...entry].slice(0, MAX_ENTRY_LENGTH).join("");

function propose(calendar: Calendar, wish: Wish, check: WordCheck, day: Daily | undefined, earlierInPaste?: string): Proposal {
  const word = check.secret ?? shortened(wish.word);
  const proposal = { ...textsOf(wish), date: wish.date, word, listed: check.secret_from !== "anything", hints: day?.hints ?? true };
  const fault = whyImpossible(calendar, wish, check);
  if (fault || !day) return { ...proposal, verdict: "impossible", flags: [{ kind: "unusable", reason: fault ?? text().reasons.tooEarly }] };

  const flags = wish.flag ? [wish.flag] : [];
  if (day.secret !== word) return { ...proposal, verdict: "possible", flags: [...flags, ...flagWord(check, wish.date, earlierInPaste), ...flagNewWord(day)] };

  // The day has this word, and keeps each text that the editor does not give.
  const changed = TEXT_FIELDS.filter((field) => wish[field] && wish[field] !== day[field]);
  for (const field of TEXT_FIELDS) proposal[field] ??= day[field];
  if (day.scheduled && changed.length === 0) return { ...proposal, verdict: "unchanged", flags: [] };
  if (changed.some((field) => day[field])) flags.push({ kind: "hasTexts", reason: text().reasons.replacesTexts });
  return { ...proposal, verdict: "possible", flags };
}

/** Reads the days of these dates, which may be further apart than one request can span. */
async function readDays({ language, first, last }: Calendar, dates: string[], call?: CallOptions) {
  const spans: { from: string; to: string }[] = [];
  for (const date of dates.filter((each) => first <= each && each <= last).sort()) {
    const span = spans[spans.length - 1];
    if (span && date < addDays(span.from, MAX_DAYS)) span.to = date;
    else spans.push({ from: date, to: date });
  }
  const schedules = await Promise.all(spans.map((span) => operator.listSchedule({ language: language.code, ...span }, call)));
  return new Map(schedules.flatMap(({ dailies }) => dailies.map((day) => [day.date, day])));
}

/** Checks each wish, and changes nothing. */
export async function checkProposals(calendar: Calendar, wishes: Wish[], call?: CallOptions): Promise<Proposal[]> {
  const words = wishes.map(({ word }) => shortened(word));
  const dates = wishes.map(({ date }) => date);
  const [checks, days] = await Promise.all([operator.checkWords({ language: calendar.language.code, words }, call), readDays(calendar, dates, call)]);

  const lastPasted = new Map<string | null, string>();
  return wishes.map((wish, index) => {
    const check = checks.words[index] as WordCheck;
    const proposal = propose(calendar, wish, check, days.get(wish.date), lastPasted.get(check.secret));
    if (proposal.verdict !== "impossible") lastPasted.set(check.secret, wish.date);
    return proposal;
  });
}

/** Overrides only the warnings that the editor saw. If someone has begun the day since, the request fails. */
export function saveProposal(language: string, proposal: Proposal, call?: CallOptions) {
  const { date, word, listed, hints } = proposal;
  return operator.scheduleDaily({ language, date, secret: word, dictionary: listed, replace: hasFlag(proposal, "inPlay"), hints, ...textsOf(proposal) }, call);
}
