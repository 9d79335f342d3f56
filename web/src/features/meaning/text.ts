import { translated } from "../../text";

export const text = translated({
  en: {
    label: "Meaning",
    source: (name: string) => `From ${name}`,
    partsOfSpeech: { noun: "noun", verb: "verb", adjective: "adjective", adverb: "adverb" },
  },
  es: {
    label: "Significado",
    source: (name) => `Fuente: ${name}`,
    partsOfSpeech: { noun: "sustantivo", verb: "verbo", adjective: "adjetivo", adverb: "adverbio" },
  },
  fr: {
    label: "Définition",
    source: (name) => `Source\u00a0: ${name}`,
    partsOfSpeech: { noun: "nom", verb: "verbe", adjective: "adjectif", adverb: "adverbe" },
  },
});
