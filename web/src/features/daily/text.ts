import { translated } from "../../text";

export const text = translated({
  en: {
    date: "Date",
    play: "Play",
    hint: "Any word from the past year. It will not mend a streak.",
  },
  es: {
    date: "Fecha",
    play: "Jugar",
    hint: "Cualquier palabra del último año. No recupera una racha.",
  },
  fr: {
    date: "Date",
    play: "Jouer",
    hint: "Tous les mots depuis un an. Ils ne réparent pas une série.",
  },
});
