import { MAX_DAYS } from "../../../api/admin";
import { formatNumber } from "../../../text/numbers";
import { defineEnglish, plural } from "../text";

export const text = defineEnglish({
  en: {
    form: {
      title: (language: string) => `Paste words in ${language}`,
      hint: `Up to ${MAX_DAYS} words, one for each day. Columns headed Date, Clue, Note and Link are read too.`,
      firstDay: "First day",
      firstDayHint: "For a sheet with no dates. A blank row leaves its day as it is.",
      unreadable: `That cannot be read. Paste up to ${MAX_DAYS} words, in one column, and close every quotation mark.`,
    },
    preview: {
      title: (count: number) => plural(count, "Check # day", "Check # days"),
      about: "Ticked words will be set, and the other days stay as they are.",
      ownDates: "The sheet’s own dates are used.",
      noFlags: "No word is flagged.",
      doubtful: (count: number) => plural(count, "# word is flagged, and left out unless you tick it.", "# words are flagged, and left out unless you tick them."),
      unusable: (count: number) => plural(count, "# word cannot be used.", "# words cannot be used."),
      onlyFlagged: "Show only flagged words",
      tickFlagged: "Tick all flagged words",
      inPlay: (count: number) => plural(count, "This replaces the word of # day in play.", "This replaces the words of # days in play."),
      typos: (count: number) => plural(count, "# ticked word may be a typo.", "# ticked words may be typos."),
      blocked: (count: number) => plural(count, "# ticked word may offend.", "# ticked words may offend."),
      set: (count: number) => plural(count, "Set # word", "Set # words"),
    },
    alreadySet: "Already set",
    report: {
      running: "Setting the words",
      finished: "Finished",
      unfinished: "Not every word was set",
      progress: "Words sent",
      keepOpen: "Keep this tab open.",
      setCount: (set: number, chosen: number) => plural(chosen, `Set: ${formatNumber(set)} of # word.`, `Set: ${formatNumber(set)} of # words.`),
      notSetCount: (count: number) => `Not set: ${formatNumber(count)}.`,
      inDoubtCount: (count: number) => `Not confirmed: ${formatNumber(count)}.`,
      leftOutCount: (count: number) => `Left out in the preview: ${formatNumber(count)}.`,
      stop: "Stop",
      back: "Back to the calendar",
      leave: "Leave the rest",
      finish: "Finish the rest",
      checkAgain: "Check the rest again",
      set: "Set",
      leftOut: "Left out",
      waiting: "Waiting",
      notSet: "Not set",
      refused: (reason: string) => `Not set. ${reason}`,
      inDoubt: "Not confirmed. It may or may not be set.",
    },
  },
});
