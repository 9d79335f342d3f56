import { defineMessages } from "../../text";
import { formatNumber } from "../../text/numbers";

export const text = defineMessages({
  en: {
    label: "Hint",
    counted: "Hints count in your result",
    coming: "Thinking…",
    use: (word: string) => `Try ${word}`,
    remaining: (count: number) => `${formatNumber(count)} possible ${count === 1 ? "word" : "words"}`,
    onlyRulesOut: "Only rules letters out",
    none: "No listed word fits these clues",
    noneToSuggest: "The solver has no word to suggest",
    unknown: "The word is not in its dictionary, so the solver cannot know it",
  },
  es: {
    label: "Pista",
    counted: "Las pistas constan en tu resultado",
    coming: "Pensando…",
    use: (word) => `Prueba ${word}`,
    remaining: (count) => `${formatNumber(count)} ${count === 1 ? "palabra posible" : "palabras posibles"}`,
    onlyRulesOut: "Solo descarta letras",
    none: "Ninguna palabra de la lista encaja",
    noneToSuggest: "El ordenador no tiene nada que sugerir",
    unknown: "La palabra no está en su diccionario: el ordenador no puede saberla",
  },
  fr: {
    label: "Indice",
    counted: "Les indices figurent au résultat",
    coming: "Réflexion…",
    use: (word) => `Essayez ${word}`,
    remaining: (count) => `${formatNumber(count)} ${count === 1 ? "mot possible" : "mots possibles"}`,
    onlyRulesOut: "Sert à écarter des lettres",
    none: "Aucun mot de la liste ne convient",
    noneToSuggest: "L’ordinateur n’a rien à proposer",
    unknown: "Mot hors dictionnaire\u00a0: l’ordinateur ne peut pas le connaître",
  },
});
