// The messages that several parts of the editor's page share.

import { FivesixError, type Schemas } from "@fivesix/client";
import { mayHaveSucceeded } from "../../api/admin";
import { MAX_FILE_MB, type FileProblem } from "../../lib/spreadsheet";
import { formatNumber } from "../../text/numbers";

/** `defineMessages` for the editor's page, which has no translations. */
export function defineEnglish<T>(texts: { en: T }): () => T {
  return () => texts.en;
}

/** Chooses the sentence for a count, and writes the count in place of its #. */
export const plural = (count: number, one: string, other: string) => (count === 1 ? one : other).replace("#", formatNumber(count));

export const text = defineEnglish({
  en: {
    language: "Language",
    back: "Back",
    preview: "Preview",
    search: "Search by name",
    find: "Find",
    more: "Show more",
    name: "Name",
    rename: "Rename",
    delete: "Delete",
    deleteForGood: "Delete for good",
    noName: "No name",
    asTable: "The same as a table",
    plot: (title: string) => `${title}. The table below has the figures.`,
    key: {
      label: "Key",
      hint: "It is kept in this tab only, until you close the tab or lock the page.",
      unlock: "Unlock",
      wrong: "That is not the key. Check that you copied all of it, and that it has not been replaced.",
    },
    sheet: {
      label: "Words",
      choose: "Choose a file",
      formats: "CSV or xlsx. You can also drop it on the box.",
      empty: "There are no words here yet.",
      problems: {
        tooLarge: `That file is larger than ${MAX_FILE_MB} MB.`,
        otherFormat: "That kind of file cannot be read. Save it as CSV or xlsx.",
        unreadable: "That file cannot be read. Save it again as CSV or xlsx, with no password.",
      } satisfies Record<FileProblem, string>,
    },
    skipped: {
      title: (count: number) => plural(count, "# entry is skipped", "# entries are skipped"),
      line: (line: number) => `Line ${line}`,
      others: (count: number) => plural(count, "# more is not shown.", "# more are not shown."),
      reasons: {
        blocked: "It is blocked, as it may offend.",
        capitalised: "It has a capital, which this list takes for a name.",
        duplicate: "The list has it already.",
        garbled: "A letter was lost in saving. Save the file as UTF-8.",
        has_punctuation: "It has a hyphen or another sign.",
        has_space: "It has a space.",
        heading: "It looks like a heading.",
        not_a_word: "It is not a word, or not in the column of words.",
        other_letter: "It has a letter that this language lacks.",
        too_long: "It has more than 15 letters.",
        too_short: "It has only one letter.",
      } as Partial<Record<Schemas["SkippedEntry"]["reason"], string>>,
      otherReason: "It cannot be played.",
    },
    noAnswer: "The server did not answer. Check your connection.",
    trouble: "The server is having trouble.",
    inDoubt: "The change may or may not have been made. It is safe to try again.",
    refused: (detail: string) => `The server refused: ${detail}`,
    /** A sentence for each problem's code, or for a code and the field at fault. */
    problems: {
      unauthorized: "The server did not accept the key.",
      rate_limited: "Too many wrong keys or requests have come from your network. Wait a minute, then try again.",
      not_found: "The editor’s page has been turned off on this server.",
      body_too_large: "That is too much text to send at once.",
      puzzle_in_play: "Someone has begun this day since it was checked, so its word was not changed.",
      puzzle_not_found: "This day has left the archive, so its ranking cannot be read.",
      player_not_found: "This player is no longer here.",
      group_not_found: "This group is no longer here.",
      list_not_found: "This list is no longer here.",
      too_many_lists: "The site has as many lists as it may. Delete one first.",
      no_playable_words: "None of the words can be played.",
      name_not_allowed: "That name has a blocked word in it, or shows nothing. Choose another.",
      "invalid_request name": "A name can have up to 32 characters, all on one line.",
      "invalid_request owner_id": "That member has left, is banned, or has no way to sign in.",
      "invalid_request language": "That language is no longer on offer. Reload the page.",
      "invalid_request date": "This day is too long ago, or too far ahead, to be changed.",
      "invalid_request clue": "A clue can have up to 200 characters.",
      "invalid_request note": "A note can have up to 1,000 characters.",
      "invalid_request link": "A link must be a whole address that begins with https:// or http://.",
    } as Record<string, string>,
  },
});

const OWN_REFUSAL = "refused_by_page";

/** An error that is shown as this sentence, for a request whose own would not tell the editor enough. */
export const refusal = (sentence: string) => new FivesixError({ code: OWN_REFUSAL, status: 400, detail: sentence });

export function describeProblem({ code, field, status, message }: FivesixError): string {
  const { problems, noAnswer, trouble, refused } = text();
  if (code === OWN_REFUSAL) return message;
  if (status === 0) return noAnswer;
  if (status >= 500 || code === "unreachable") return trouble;
  return problems[`${code} ${field}`] ?? problems[code] ?? refused(message);
}

/** Explains why a change failed, without claiming that it was not made if it may have been. */
export const describeWriteProblem = (problem: FivesixError) => (mayHaveSucceeded(problem) ? `${describeProblem(problem)} ${text().inDoubt}` : describeProblem(problem));
