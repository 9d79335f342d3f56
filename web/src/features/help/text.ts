import { translated } from "../../text";

export const text = translated({
  en: {
    title: "How to play",
    goal: "Find the hidden word before the rows run out. Type a word and press Enter; the tiles show how close you came.",
    legend: { correct: "In the right place", present: "In the word, but elsewhere", absent: "Not in the word" },
    repeatsTitle: "Repeated letters",
    repeats: "A letter lights up only as often as the word holds it: right places first, then from the left.",
    examples: [
      { guess: "PANDA", feedback: "PPAAA", why: "APPLE has one A, so only the first A lights up." },
      { guess: "INDIA", feedback: "APACC", why: "MANIA has one I, and the I in the right place takes it." },
    ],
  },
  es: {
    title: "Cómo se juega",
    goal: "Adivina la palabra oculta antes de quedarte sin filas. Escribe una palabra y envíala: las casillas indican cuánto te has acercado.",
    legend: { correct: "Está en su sitio", present: "Está, pero en otra posición", absent: "No está en la palabra" },
    repeatsTitle: "Letras repetidas",
    repeats: "Una letra se ilumina solo tantas veces como aparece en la palabra: primero en su sitio y luego desde la izquierda.",
    examples: [
      { guess: "CASAS", feedback: "APAAA", why: "ABRIL tiene una A: solo se ilumina la primera." },
      { guess: "GORRO", feedback: "AAAAC", why: "CIELO tiene una O: cuenta la bien colocada." },
    ],
  },
  fr: {
    title: "Comment jouer",
    goal: "Trouvez le mot caché avant d’épuiser les lignes. Tapez un mot, puis Entrée\u00a0: les cases indiquent si vous en êtes proche.",
    legend: { correct: "Bien placée", present: "Dans le mot, mais ailleurs", absent: "Absente du mot" },
    repeatsTitle: "Lettres répétées",
    repeats: "Une lettre s’allume autant de fois qu’elle figure dans le mot\u00a0: d’abord aux bonnes places, puis de gauche à droite.",
    examples: [
      { guess: "CANAL", feedback: "APAAA", why: "ARBRE n’a qu’un A\u00a0: seul le premier s’allume." },
      { guess: "VERRE", feedback: "AAAAC", why: "POMME n’a qu’un E\u00a0: celui qui est bien placé l’emporte." },
    ],
  },
});
