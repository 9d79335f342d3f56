// Puts what went wrong with a request into the player's words.

import type { Trouble } from "../api/retry";
import type { Problem } from "../api/types";
import { translated } from "./index";

const troubles = translated({
  en: { unreachable: "Cannot reach the server. Retrying…", busy: "The server is busy. Retrying…" },
  es: { unreachable: "Sin conexión. Reintentando…", busy: "Servidor ocupado. Reintentando…" },
  fr: { unreachable: "Serveur injoignable. Nouvel essai…", busy: "Serveur occupé. Nouvel essai…" },
});

const refusals = translated<Record<string, string>>({
  en: {},
  es: {
    invalid_guess: "Hay letras que no valen en este idioma",
    invalid_secret: "La palabra debe tener tantas letras como el tablero, y de este idioma",
    invalid_request: "Ese texto es demasiado largo o tiene caracteres no admitidos",
    puzzle_not_found: "Esa palabra no está disponible",
  },
  fr: {
    invalid_guess: "Lettre non admise dans cette langue",
    invalid_secret: "Le mot doit avoir autant de lettres que la grille, toutes de cette langue",
    invalid_request: "Ce texte est trop long ou contient des caractères non admis",
    puzzle_not_found: "Ce mot n’est pas disponible",
  },
});

const general = translated({
  en: (problem: Problem) => problem.detail,
  es: () => "Algo ha fallado. Prueba otra vez.",
  fr: () => "Une erreur est survenue. Réessayez.",
});

export const describeTrouble = (trouble: Trouble) => troubles()[trouble];

export const describeProblem = (problem: Problem) => refusals()[problem.code] ?? general()(problem);
