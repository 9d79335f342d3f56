// The messages for a challenge's rules. The dialog's are in dialogText.ts.

import { defineMessages } from "../../text";

export const text = defineMessages({
  en: {
    from: "From",
    anonymous: "Anonymous challenge",
    noHints: "No hints",
    unlisted: "Unlisted word",
    anyLetters: "Any letters accepted",
  },
  es: {
    from: "De parte de",
    anonymous: "Reto anónimo",
    noHints: "Sin pistas",
    unlisted: "Palabra fuera de la lista",
    anyLetters: "Vale cualquier combinación",
  },
  fr: {
    from: "De la part de",
    anonymous: "Défi anonyme",
    noHints: "Sans indices",
    unlisted: "Mot absent de la liste",
    anyLetters: "Toute suite de lettres admise",
  },
});
