import { defineMessages } from "../text";

export const text = defineMessages({
  en: {
    loading: "Loading…",
    retry: "Try again",
    previousMonth: "Previous month",
    nextMonth: "Next month",
    distribution: "Wins by attempts",
    bar: (attempts: number, wins: number) => `Solved in ${attempts}: ${wins}`,
  },
  es: {
    loading: "Cargando…",
    retry: "Reintentar",
    previousMonth: "Mes anterior",
    nextMonth: "Mes siguiente",
    distribution: "Victorias por intentos",
    bar: (attempts, wins) => `Resueltas en ${attempts}: ${wins}`,
  },
  fr: {
    loading: "Chargement…",
    retry: "Réessayer",
    previousMonth: "Mois précédent",
    nextMonth: "Mois suivant",
    distribution: "Victoires par nombre d’essais",
    bar: (attempts, wins) => `Trouvés en ${attempts}\u00a0: ${wins}`,
  },
});
