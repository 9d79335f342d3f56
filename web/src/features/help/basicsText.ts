// Messages that the welcome card shares with the help. They are separate because the main chunk needs them.

import { defineMessages } from "../../text";

export const basicsText = defineMessages({
  en: {
    title: "How to play",
    goal: "Find the hidden word before the rows run out. Enter a guess, and its colours show how close you came.",
    legend: { correct: "In the right place", present: "In the word, but elsewhere", absent: "Not in the word" },
    dismiss: "Got it",
    playedBefore: "Played before?",
    signIn: "Sign in",
  },
  es: {
    title: "Cómo se juega",
    goal: "Adivina la palabra oculta antes de agotar las filas. Envía una y los colores dirán si te acercas.",
    legend: { correct: "Está en su sitio", present: "Está, pero en otro sitio", absent: "No está en la palabra" },
    dismiss: "Entendido",
    playedBefore: "¿Ya has jugado?",
    signIn: "Entrar",
  },
  fr: {
    title: "Comment jouer",
    goal: "Trouvez le mot caché avant d’épuiser les lignes. Validez un mot\u00a0: ses couleurs vous guident.",
    legend: { correct: "Bien placée", present: "Dans le mot, mais ailleurs", absent: "Absente du mot" },
    dismiss: "Compris",
    playedBefore: "Déjà joué\u00a0?",
    signIn: "Se connecter",
  },
});
