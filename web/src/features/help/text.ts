import { defineMessages } from "../../text";

export const text = defineMessages({
  en: {
    hiddenWord: "Hidden word:",
    example: { hidden: "STONE", guess: "SHIRT", feedback: "CAAAP", why: "S is in its place, and T belongs elsewhere. H, I and R are not in the word." },
    repeatsTitle: "Repeated letters",
    repeats: "A letter lights up only as often as the word holds it: right places first, then from the left.",
    repeatExamples: [
      { hidden: "APPLE", guess: "PANDA", feedback: "PPAAA", why: "APPLE has one A, so only the first A lights up." },
      { hidden: "MANIA", guess: "INDIA", feedback: "APACC", why: "MANIA has one I, and the I in the right place takes it." },
    ],
    daily: "Everyone gets the same word, and a new one comes at your midnight. Win it day after day to build a streak.",
    practice: "Play as many words as you like. They never touch your daily streak.",
    coloursTitle: "Colours hard to tell apart?",
    colours: "High contrast is made for colour-blind players: it uses blue and orange, and gives the tiles different shapes.",
    openSettings: "Open Settings",
  },
  es: {
    hiddenWord: "Palabra oculta:",
    example: { hidden: "PLAYA", guess: "PERAL", feedback: "CAAPP", why: "La P está en su sitio; la A y la L van en otro. No hay E ni R." },
    repeatsTitle: "Letras repetidas",
    repeats: "Una letra se ilumina solo tantas veces como aparece en la palabra: primero en su sitio y luego desde la izquierda.",
    repeatExamples: [
      { hidden: "ABRIL", guess: "CASAS", feedback: "APAAA", why: "ABRIL tiene una A: solo se ilumina la primera." },
      { hidden: "CIELO", guess: "GORRO", feedback: "AAAAC", why: "CIELO tiene una O: cuenta la bien colocada." },
    ],
    daily: "La misma palabra para todo el mundo, y una nueva cada medianoche. Aciértala día tras día para hacer una racha.",
    practice: "Juega todas las palabras que quieras. No afectan a tu racha diaria.",
    coloursTitle: "¿Te cuesta distinguir los colores?",
    colours: "El alto contraste está pensado para el daltonismo: usa azul y naranja, y da a las casillas formas distintas.",
    openSettings: "Abrir Ajustes",
  },
  fr: {
    hiddenWord: "Mot caché\u00a0:",
    example: { hidden: "PLAGE", guess: "POULS", feedback: "CAAPA", why: "Le P est bien placé, le L va ailleurs. Il n’y a ni O, ni U, ni S." },
    repeatsTitle: "Lettres répétées",
    repeats: "Une lettre s’allume autant de fois qu’elle figure dans le mot\u00a0: d’abord aux bonnes places, puis de gauche à droite.",
    repeatExamples: [
      { hidden: "ARBRE", guess: "CANAL", feedback: "APAAA", why: "ARBRE n’a qu’un A\u00a0: seul le premier s’allume." },
      { hidden: "POMME", guess: "VERRE", feedback: "AAAAC", why: "POMME n’a qu’un E\u00a0: celui qui est bien placé l’emporte." },
    ],
    daily: "Le même mot pour tout le monde, renouvelé à minuit. Trouvez-le jour après jour pour allonger votre série.",
    practice: "Jouez autant de mots que vous voulez. Votre série quotidienne n’en dépend pas.",
    coloursTitle: "Du mal à distinguer les couleurs\u00a0?",
    colours: "Le contraste élevé est pensé pour les daltoniens\u00a0: du bleu, de l’orange et des cases de formes différentes.",
    openSettings: "Ouvrir les réglages",
  },
});
