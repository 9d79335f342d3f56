import { translated } from "../../text";

export const text = translated({
  en: {
    word: "Your word",
    wordHint: "Leave it empty to have one drawn, and play too.",
    create: "Create link",
    linkHint: "Send it to anyone. It does not give the word away.",
    yours: "Your challenges",
    drawn: "Drawn word",
    play: "Play",
  },
  es: {
    word: "Tu palabra",
    wordHint: "Déjala vacía para sortear una y jugar tú también.",
    create: "Crear enlace",
    linkHint: "Envíalo a quien quieras. No revela la palabra.",
    yours: "Tus retos",
    drawn: "Palabra al azar",
    play: "Jugar",
  },
  fr: {
    word: "Votre mot",
    wordHint: "Laissez vide pour en tirer un au sort et jouer aussi.",
    create: "Créer le lien",
    linkHint: "Envoyez-le à qui vous voulez. Il ne révèle pas le mot.",
    yours: "Vos défis",
    drawn: "Mot au hasard",
    play: "Jouer",
  },
});
