import { translated } from "../../text";

export const text = translated({
  en: {
    yourRank: "Your rank",
    time: "Time",
    none: "Nobody is ranked yet.",
    name: "Name",
    attempts: "Attempts",
  },
  es: {
    yourRank: "Tu puesto",
    time: "Tiempo",
    none: "Aún no hay nadie en la clasificación.",
    name: "Nombre",
    attempts: "Intentos",
  },
  fr: {
    yourRank: "Votre rang",
    time: "Temps",
    none: "Personne n’est encore classé.",
    name: "Nom",
    attempts: "Essais",
  },
});
