import { defineMessages } from "../../text";

export const text = defineMessages({
  en: {
    label: "Meaning",
    wordWas: "The word was",
    notLoaded: "Its meaning could not be loaded",
    source: (name: string) => `From ${name}`,
    partsOfSpeech: { noun: "noun", verb: "verb", adjective: "adjective", adverb: "adverb" },
  },
  es: {
    label: "Significado",
    wordWas: "La palabra era",
    notLoaded: "No se pudo cargar su significado",
    source: (name) => `Fuente: ${name}`,
    partsOfSpeech: { noun: "sustantivo", verb: "verbo", adjective: "adjetivo", adverb: "adverbio" },
  },
  fr: {
    label: "Définition",
    wordWas: "Le mot était",
    notLoaded: "Sa définition n’a pas pu être chargée",
    source: (name) => `Source\u00a0: ${name}`,
    partsOfSpeech: { noun: "nom", verb: "verbe", adjective: "adjectif", adverb: "adverbe" },
  },
});
