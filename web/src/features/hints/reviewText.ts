import { defineMessages } from "../../text";
import { formatNumber } from "../../text/numbers";

export const text = defineMessages({
  en: {
    field: "Words still possible",
    unknown: "This word is not in its dictionary, so the solver could not know it, and cannot judge your guesses.",
    start: "Start",
    narrowed: (before: number, after: number) =>
      before === after ? "Ruled nothing out." : `From ${formatNumber(before)} possible ${before === 1 ? "word" : "words"} to ${formatNumber(after)}.`,
    solved: (among: number) => (among > 1 ? `Found it among ${formatNumber(among)} possible words!` : "Found it!"),
    agreed: "The solver’s choice too.",
    better: (word: string) => `The solver would play ${word}.`,
    skill: "Skill",
    skillIs: "is how well your guess could be expected to narrow the field; the solver’s choice scores 100.",
    luck: "Luck",
    luckIs: "is how kind the colours were; 50 is average.",
  },
  es: {
    field: "Palabras aún posibles",
    unknown: "Esta palabra no está en su diccionario, así que el ordenador no podía saberla ni puede valorar tus intentos.",
    start: "Inicio",
    narrowed: (before, after) =>
      before === after ? "No descartó ninguna palabra." : `Palabras posibles: de ${formatNumber(before)} a ${formatNumber(after)}.`,
    solved: (among) => (among > 1 ? `¡Acertaste entre ${formatNumber(among)} palabras posibles!` : "¡Acertaste!"),
    agreed: "El ordenador habría hecho lo mismo.",
    better: (word) => `El ordenador habría jugado ${word}.`,
    skill: "Destreza",
    skillIs: "indica cuánto cabía esperar que descartara tu intento; la elección del ordenador vale 100.",
    luck: "Suerte",
    luckIs: "indica si los colores te favorecieron; 50 es lo normal.",
  },
  fr: {
    field: "Mots encore possibles",
    unknown: "Ce mot n’est pas dans son dictionnaire\u00a0: l’ordinateur ne pouvait pas le connaître, et ne peut pas juger vos essais.",
    start: "Départ",
    narrowed: (before, after) =>
      before === after ? "Aucun mot écarté." : `Mots possibles\u00a0: de ${formatNumber(before)} à ${formatNumber(after)}.`,
    solved: (among) => (among > 1 ? `Trouvé parmi ${formatNumber(among)} mots possibles\u00a0!` : "Trouvé\u00a0!"),
    agreed: "C’est aussi le choix de l’ordinateur.",
    better: (word) => `L’ordinateur aurait joué ${word}.`,
    skill: "Habileté",
    skillIs: "mesure combien de mots votre essai promettait d’écarter\u00a0; le choix de l’ordinateur vaut 100.",
    luck: "Chance",
    luckIs: "indique si les couleurs vous ont souri\u00a0; 50 est la moyenne.",
  },
});
