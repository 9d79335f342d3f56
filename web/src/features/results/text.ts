import { defineMessages } from "../../text";

export const text = defineMessages({
  en: {
    yourRank: "Your rank",
    beaten: "Players beaten",
    compared: "You are compared with the other players by attempts plus hints, then fewer hints, then time.",
    yours: (attempts: number, hints: string) => `Yours: ${attempts} + ${hints}.`,
    order: "Ranked by attempts plus hints, then fewer hints, then time.",
    time: "Time",
    none: "Nobody is ranked yet.",
    name: "Name",
    attempts: "Attempts",
  },
  es: {
    yourRank: "Tu puesto",
    beaten: "Superados",
    compared: "Se te compara con los demás por intentos más pistas, luego por menos pistas y luego por tiempo.",
    yours: (attempts, hints) => `Lo tuyo: ${attempts} + ${hints}.`,
    order: "Por intentos más pistas, luego por menos pistas y luego por tiempo.",
    time: "Tiempo",
    none: "Aún no hay nadie en la clasificación.",
    name: "Nombre",
    attempts: "Intentos",
  },
  fr: {
    yourRank: "Votre rang",
    beaten: "Devancés",
    compared: "La comparaison avec les autres se fait selon le total des essais et des indices, puis le moins d’indices, puis le temps.",
    yours: (attempts, hints) => `Votre partie\u00a0: ${attempts} + ${hints}.`,
    order: "Classement selon le total des essais et des indices, puis le moins d’indices, puis le temps.",
    time: "Temps",
    none: "Personne n’est encore classé.",
    name: "Nom",
    attempts: "Essais",
  },
});
