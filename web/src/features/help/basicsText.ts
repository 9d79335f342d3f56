// The words that the first visit's card shares with the help. They are apart because the board's script carries them.

import { translated } from "../../text";

export const basicsText = translated({
  en: {
    title: "How to play",
    goal: "Find the hidden word. Type a guess and press Enter: its colours show how close you came.",
    legend: { correct: "In the right place", present: "In the word, but elsewhere", absent: "Not in the word" },
    dismiss: "Got it",
  },
  es: {
    title: "Cómo se juega",
    goal: "Adivina la palabra oculta. Escribe una y envíala: los colores indican cuánto te has acercado.",
    legend: { correct: "Está en su sitio", present: "Está, pero en otro sitio", absent: "No está en la palabra" },
    dismiss: "Entendido",
  },
  fr: {
    title: "Comment jouer",
    goal: "Trouvez le mot caché. Tapez un mot, puis Entrée\u00a0: les couleurs disent si vous en êtes proche.",
    legend: { correct: "Bien placée", present: "Dans le mot, mais ailleurs", absent: "Absente du mot" },
    dismiss: "Compris",
  },
});
