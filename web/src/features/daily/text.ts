import { defineMessages } from "../../text";

export const text = defineMessages({
  en: {
    language: "Language",
    none: "There is no daily word yet.",
    standings: { won: "Won", lost: "Lost", inPlay: "In play", unplayed: "Not played" },
    wonIn: (attempts: number) => `Won in ${attempts}`,
    counts: "counts for your streak",
    streakRule: "A dot means that the day counts for your streak. Begin it while it is still that date somewhere on Earth.",
  },
  es: {
    language: "Idioma",
    none: "Aún no hay palabra del día.",
    standings: { won: "Ganada", lost: "Perdida", inPlay: "En juego", unplayed: "Sin jugar" },
    wonIn: (attempts) => `Ganada en ${attempts}`,
    counts: "cuenta para tu racha",
    streakRule: "Los días con punto cuentan para tu racha. Empiézalos mientras aún sea esa fecha en algún lugar del mundo.",
  },
  fr: {
    language: "Langue",
    none: "Il n’y a pas encore de mot du jour.",
    standings: { won: "Gagnée", lost: "Perdue", inPlay: "En cours", unplayed: "Pas jouée" },
    wonIn: (attempts) => `Gagnée en ${attempts}`,
    counts: "compte pour votre série",
    streakRule: "Un point signale un jour qui compte pour la série. Il faut le commencer avant qu’il soit fini dans tous les fuseaux horaires.",
  },
});
