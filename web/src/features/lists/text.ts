// What a pupil reads. The author's messages are in dialogText.ts.

import { defineMessages } from "../../text";

export const text = defineMessages({
  en: {
    who: "Who is playing?",
    name: "Your name",
    start: "Start",
    next: "Next word",
    word: (number: number, count: number) => `Word ${number} of ${count}`,
    played: (played: number, count: number) => `${played} of ${count} played`,
    done: (won: number, count: number) => `All played. You have found ${won} of ${count}.`,
  },
  es: {
    who: "¿Quién juega?",
    name: "Tu nombre",
    start: "Empezar",
    next: "Siguiente",
    word: (number, count) => `Palabra ${number} de ${count}`,
    played: (played, count) => `Llevas ${played} de ${count}`,
    done: (won, count) => `Lista terminada. Has acertado ${won} de ${count}.`,
  },
  fr: {
    who: "Qui joue\u00a0?",
    name: "Votre nom",
    start: "Commencer",
    next: "Mot suivant",
    word: (number, count) => `Mot ${number} sur ${count}`,
    played: (played, count) => `Mots joués\u00a0: ${played} sur ${count}`,
    done: (won, count) => `Liste terminée. Trouvés\u00a0: ${won} sur ${count}.`,
  },
});
