import { defineEnglish, plural } from "../text";

export const text = defineEnglish({
  en: {
    title: "Change a word",
    word: "Word",
    hint: "An accepted word may be guessed. An answer may also be drawn. A blocked word is never drawn, and is refused in names.",
    actions: { guess: "Accept", answer: "Make an answer", blocked: "Block", default: "Put back", dismiss: "Dismiss" },
    stopDrawing: "Stop drawing it",
    unblock: "Unblock",
    actionOn: (action: string, word: string) => `${action}: ${word}`,
    statuses: { guess: "Accepted", answer: "An answer", blocked: "Blocked", none: "Not accepted" },
    now: {
      guess: (word: string) => `${word} may be guessed, and is never drawn.`,
      answer: (word: string) => `${word} is an answer.`,
      blocked: (word: string) => `${word} is blocked. A day that has it keeps it.`,
      none: (word: string) => `${word} is not in the word list.`,
    },
    dismissed: (word: string) => `${word} is dismissed, until someone reports it again.`,
    notAWord: "Type one word of 2 to 15 of this language’s letters.",
    noSuchLength: "It cannot be an answer, because no other answer has as many letters.",
    onlyAnswer: "It is this list’s only answer, so it has to stay.",
    reports: {
      title: "Reported and refused",
      about: "Words that players report, and the guesses that are refused most.",
      none: "Nothing is waiting.",
      missing: (count: number) => plural(count, "# says it is missing", "# say it is missing"),
      unfit: (count: number) => plural(count, "# says it is unfit", "# say it is unfit"),
      wrong_meaning: (count: number) => plural(count, "# says its meaning is wrong", "# say its meaning is wrong"),
      refusals: (count: number) => plural(count, "Refused once", "Refused # times"),
    },
    corrections: { title: "Your changes", none: "You have changed no word of this language." },
  },
});
