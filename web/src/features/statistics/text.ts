import { translated } from "../../text";

export const text = translated({
  en: {
    streak: "Streak",
    bestStreak: "Best streak",
    pastGames: {
      none: "No games yet.",
      inPlay: "In play",
      more: "Show more",
    },
  },
  es: {
    streak: "Racha",
    bestStreak: "Mejor racha",
    pastGames: {
      none: "Aún no hay partidas.",
      inPlay: "En juego",
      more: "Ver más",
    },
  },
  fr: {
    streak: "Série",
    bestStreak: "Record",
    pastGames: {
      none: "Aucune partie pour l’instant.",
      inPlay: "En cours",
      more: "Voir plus",
    },
  },
});
