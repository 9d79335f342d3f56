// Validates proposed daily words and flags the doubtful ones, for one day or a pasted sheet.

import { localDate, type CallOptions, type Language } from "@fivesix/client";
import { MAX_DAYS, operator, type Daily, type Site, type WordCheck } from "../../../api/admin";
import { secretsOf, splitWords } from "../../../lib/boards";
import { textLanguage } from "../../../text";
import { common } from "../../../text/common";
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
  /** With several boards, a word for each. */
  word: string;
  /** A doubt about its date. */
  flag?: Flag;
}

export interface Proposal extends Texts {
  date: string;
  /** The word as the board would spell it, or as it was typed if it cannot be played. Several have spaces between them. */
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
  boardCount: number;
  first: string;
  last: string;
}

export function calendarOf({ first_daily }: Site, language: Language, boardCount: number): Calendar {
  const oldest = addDays(localDate(), -ARCHIVE_DAYS);
  return { language, boardCount, first: oldest > first_daily ? oldest : first_daily, last: addDays(localDate(), MAX_DAYS_AHEAD) };
}

/** What names a calendar in a request. */
export const whereIn = ({ language, boardCount }: Calendar) => ({ language: language.code, board_count: boardCount });

export const wordsOf = (day: Parameters<typeof secretsOf>[0]) => secretsOf(day).join(" ");

export const isListed = ({ secret_from }: WordCheck) => secret_from !== "anything";

export const hasFlag = ({ flags }: Proposal, kind: Flag["kind"]) => flags.some((flag) => flag.kind === kind);

export const textsOf = ({ clue = null, note = null, link = null }: Partial<Texts>): Texts => ({ clue, note, link });

export const inPlayFlag = (day: Daily): Flag => ({ kind: "inPlay", reason: text().reasons.inPlay(day.begun) });

const listOf = (items: string[], type: "conjunction" | "disjunction") => new Intl.ListFormat(textLanguage, { type }).format(items);

function flagWord(check: WordCheck, date: string, earlierInPaste?: string): Flag[] {
  const { reasons } = text();
  const flags: Flag[] = [];
  const others = check.dates.filter((other) => other !== date).map(shortDate);
  if (!isListed(check)) flags.push({ kind: "typo", reason: reasons.typo });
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

const entriesOf = ({ boardCount }: Calendar, { word }: Wish) => (boardCount > 1 ? splitWords(word) : [word]);

function whyImpossible(calendar: Calendar, wish: Wish, checks: WordCheck[]) {
  const { language, boardCount, first, last } = calendar;
  const { reasons } = text();
  const entries = entriesOf(calendar, wish);
  const faultyWord = entries.find((_, index) => checks[index]?.fault);
  if (faultyWord !== undefined) {
    const length = countTiles(faultyWord, language);
    return length === undefined || language.daily_lengths.includes(length) ? reasons.letters : reasons.length({ lengths: listOf(language.daily_lengths.map(String), "disjunction"), length });
  }
  const lengths = new Set(entries.map((entry) => countTiles(entry, language)));
  if (checks.length !== boardCount || new Set(checks.map(({ secret }) => secret)).size < boardCount || lengths.size > 1) return common().wordForEach(boardCount);
  if (wish.date < first) return reasons.tooEarly;
  if (wish.date > last) return reasons.tooLate;
  if (wish.flag?.kind === "unusable") return wish.flag.reason;
  const tooLong = TEXT_FIELDS.find((field) => [...(wish[field] ?? "")].length > MAX_TEXT_LENGTHS[field]);
  const faulty = tooLong ?? (wish.link && !/^https?:\/\/./i.test(wish.link) ? "link" : undefined);
  return faulty && shared().problems[`invalid_request ${faulty}`];
}

const shortened = (entry: string) => [...entry].slice(0, MAX_ENTRY_LENGTH).join("");

function propose(calendar: Calendar, wish: Wish, checks: WordCheck[], day: Daily | undefined, lastPasted: Map<string | null, string>): Proposal {
  const word = entriesOf(calendar, wish).map((entry, index) => checks[index]?.secret ?? shortened(entry)).join(" ");
  const proposal = { ...textsOf(wish), date: wish.date, word, listed: checks.every(isListed), hints: day?.hints ?? true };
  const fault = whyImpossible(calendar, wish, checks);
  if (fault || !day) return { ...proposal, verdict: "impossible", flags: [{ kind: "unusable", reason: fault ?? text().reasons.tooEarly }] };

  const flags = wish.flag ? [wish.flag] : [];
  const named = (check: WordCheck) => (flag: Flag) => (checks.length > 1 ? { ...flag, reason: `${check.secret}: ${flag.reason}` } : flag);
  const doubts = checks.flatMap((check) => flagWord(check, wish.date, lastPasted.get(check.secret)).map(named(check)));
  if (wordsOf(day) !== word) return { ...proposal, verdict: "possible", flags: [...flags, ...doubts, ...flagNewWord(day)] };

  // The day has this word, and keeps each text that the editor does not give.
  const changed = TEXT_FIELDS.filter((field) => wish[field] && wish[field] !== day[field]);
  for (const field of TEXT_FIELDS) proposal[field] ??= day[field];
  if (day.scheduled && changed.length === 0) return { ...proposal, verdict: "unchanged", flags: [] };
  if (changed.some((field) => day[field])) flags.push({ kind: "hasTexts", reason: text().reasons.replacesTexts });
  return { ...proposal, verdict: "possible", flags };
}

/** Reads the days of these dates, which may be further apart than one request can span. */
async function readDays(calendar: Calendar, dates: string[], call?: CallOptions) {
  const { first, last } = calendar;
  const spans: { from: string; to: string }[] = [];
  for (const date of dates.filter((each) => first <= each && each <= last).sort()) {
    const span = spans[spans.length - 1];
    if (span && date < addDays(span.from, MAX_DAYS)) span.to = date;
    else spans.push({ from: date, to: date });
  }
  const schedules = await Promise.all(spans.map((span) => operator.listSchedule({ ...whereIn(calendar), ...span }, call)));
  return new Map(schedules.flatMap(({ dailies }) => dailies.map((day) => [day.date, day])));
}

/** Checks each wish, and changes nothing. */
export async function checkProposals(calendar: Calendar, wishes: Wish[], call?: CallOptions): Promise<Proposal[]> {
  const words = wishes.flatMap((wish) => entriesOf(calendar, wish).map(shortened));
  const dates = wishes.map(({ date }) => date);
  const [checked, days] = await Promise.all([operator.checkWords({ language: calendar.language.code, words }, call), readDays(calendar, dates, call)]);

  const lastPasted = new Map<string | null, string>();
  return wishes.map((wish) => {
    const checks = checked.words.splice(0, entriesOf(calendar, wish).length);
    const proposal = propose(calendar, wish, checks, days.get(wish.date), lastPasted);
    if (proposal.verdict !== "impossible") checks.forEach(({ secret }) => lastPasted.set(secret, wish.date));
    return proposal;
  });
}

/** Overrides only the warnings that the editor saw. If someone has begun the day since, the request fails. */
export function saveProposal(calendar: Calendar, proposal: Proposal, call?: CallOptions) {
  const { date, word, listed, hints } = proposal;
  return operator.scheduleDaily({ ...whereIn(calendar), date, secrets: word.split(" "), dictionary: listed, replace: hasFlag(proposal, "inPlay"), hints, ...textsOf(proposal) }, call);
}
