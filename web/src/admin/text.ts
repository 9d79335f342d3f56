import { defineEnglish } from "../features/admin/text";

export const text = defineEnglish({
  en: {
    documentTitle: (site: string) => `Editor · ${site}`,
    editor: "Editor",
    sections: "Sections",
    tabs: { dailies: "Dailies", words: "Words", lists: "Lists", people: "People", audience: "Audience" },
    enterKey: "Enter the key",
    about: "This page chooses the words and looks after players. Whoever runs the site has its key.",
    keyChanged: "The key has changed",
    keyReplaced: "The server no longer accepts this tab’s key. It may have been replaced: ask for the new one.",
    workStays: "Your work stays on the page meanwhile.",
    lock: "Lock page",
    partWay: {
      title: "Lock part-way?",
      about: "Some of the pasted words are not set yet. If you lock the page now, those that are set stay, and the rest are dropped.",
      confirm: "Lock anyway",
      cancel: "Stay",
    },
  },
});
