import { translated } from "../text";

export const text = translated({
  en: {
    distribution: "Wins by attempts",
    bar: (attempts: number, wins: number) => `Solved in ${attempts}: ${wins}`,
  },
  es: {
    distribution: "Victorias por intentos",
    bar: (attempts, wins) => `Resueltas en ${attempts}: ${wins}`,
  },
  fr: {
    distribution: "Victoires par nombre d’essais",
    bar: (attempts, wins) => `Trouvés en ${attempts}\u00a0: ${wins}`,
  },
});
