import { bidiIsolate } from "../../../text/names";
import { defineEnglish, plural } from "../text";

const counts = {
  noMatch: "No list matches.",
  all: (count: number) => plural(count, "# list.", "# lists."),
  some: (count: number) => plural(count, "Showing # list.", "Showing # lists."),
};

export const text = defineEnglish({
  en: {
    whose: "Whose lists",
    owners: { operator: "The site’s", players: "Players’" },
    operator: { ...counts, hint: "Any part of a list’s name. Every player is offered these lists, as if they were languages.", none: "The site has no lists of its own yet." },
    players: { ...counts, hint: "Any part of a list’s name, or the whole code from its link.", none: "No player has made a list." },
    turnedOff: "This site does not let players make or play their own lists.",
    new: "New list",
    size: (count: number) => plural(count, "# word", "# words"),
    others: (count: number) => plural(count, "# more word is not shown.", "# more words are not shown."),
    changed: (date: string) => `It was last changed on ${date}.`,
    linkHint: "It opens the game with this list.",
    edit: "Edit",
    author: "Open its author",
    delete: {
      title: "Delete this list?",
      warning: (name: string) => `“${bidiIsolate(name)}” will be deleted, and its link will stop working. Players keep the games that they played. This cannot be undone.`,
      done: "The list is deleted.",
      alreadyGone: "That list was already gone.",
    },
    form: {
      editTitle: (name: string) => `Edit “${bidiIsolate(name)}”`,
      wordsHint: "One word on each line, of 2 to 15 letters. A clue may follow it after a dash, or in the next column.",
      code: "Code",
      codeHint: "For the list’s link: small letters, digits and hyphens. It cannot be changed later.",
      codeTaken: "Another list or language has this code. Choose another.",
      lacksName: "Give the list a name.",
      base: "Keyboard and dictionary",
      hints: "Allow hints",
      hintsHint: "Players may ask the game for help.",
      unreadable: "That cannot be read. A list takes up to 50,000 words, in one column, and every quotation mark must be closed.",
    },
    preview: {
      title: (count: number) => plural(count, "# word will be played", "# words will be played"),
      replaces: "They replace the list’s words. Games that have begun keep theirs.",
      save: "Save list",
      saved: (name: string, count: number) => plural(count, `Saved with # word: “${bidiIsolate(name)}”.`, `Saved with # words: “${bidiIsolate(name)}”.`),
    },
  },
});
