// Puts the machine's notices into words.

import type { Clue } from "../../../api/types";
import { translated } from "../../../text";
import { spelled } from "../../../text/numbers";
import { describeProblem, describeTrouble } from "../../../text/problems";
import type { PlayState } from "./state";

const notices = translated({
  en: {
    tooShort: "Not enough letters",
    notAWord: "Not valid word",
    alreadyTried: "You have already tried that word",
    alreadyEntered: "That word is already on its way",
    boardChanged: "The board has changed, so nothing was played",
    dropped: (words: string) => `Not played: ${words}`,
    gaveUp: "You gave up. The word will show once that has been sent.",
    gaveUpRace: "You gave up. That has not been sent yet.",
  },
  es: {
    tooShort: "Faltan letras",
    notAWord: "Palabra no válida",
    alreadyTried: "Ya has probado esa palabra",
    alreadyEntered: "Esa palabra ya está en camino",
    boardChanged: "El tablero ha cambiado; no se ha jugado nada",
    dropped: (words) => `Sin jugar: ${words}`,
    gaveUp: "Te has rendido. Verás la palabra en cuanto se envíe.",
    gaveUpRace: "Te has rendido. Aún no se ha enviado.",
  },
  fr: {
    tooShort: "Il manque des lettres",
    notAWord: "Mot inconnu",
    alreadyTried: "Vous avez déjà essayé ce mot",
    alreadyEntered: "Ce mot est déjà parti",
    boardChanged: "La grille a changé : rien n’a été joué",
    dropped: (words) => `Non joué : ${words}`,
    gaveUp: "Vous avez abandonné. Le mot s’affichera après l’envoi.",
    gaveUpRace: "Vous avez abandonné. L’envoi est en attente.",
  },
});

const englishOrdinal = (place: number) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
const frenchOrdinal = (place: number) => (place === 1 ? "1re" : `${place}e`);
const spanishTimes = (count: number) => `${spelled(count)} ${count === 1 ? "vez" : "veces"}`;

const clues = translated<Record<Clue["demand"], (letter: string, placeOrCount: number) => string>>({
  en: {
    must_be_at: (letter, place) => `${englishOrdinal(place)} letter must be ${letter}`,
    must_not_be_at: (letter, place) => `${englishOrdinal(place)} letter must not be ${letter}`,
    at_least: (letter, count) => `Guess must contain ${count === 1 ? letter : `${spelled(count)} ${letter}s`}`,
    at_most: (letter, count) =>
      count === 0 ? `Guess must not contain ${letter}` : `Guess must contain only ${spelled(count)} ${letter}${count === 1 ? "" : "s"}`,
  },
  es: {
    must_be_at: (letter, place) => `La ${place}.ª letra debe ser ${letter}`,
    must_not_be_at: (letter, place) => `La ${place}.ª letra no puede ser ${letter}`,
    at_least: (letter, count) => `La palabra debe llevar la ${letter}${count === 1 ? "" : ` ${spanishTimes(count)}`}`,
    at_most: (letter, count) => (count === 0 ? `La palabra no puede llevar la ${letter}` : `La ${letter} solo puede ir ${spanishTimes(count)}`),
  },
  fr: {
    must_be_at: (letter, place) => `La ${frenchOrdinal(place)} lettre doit être un ${letter}`,
    must_not_be_at: (letter, place) => `La ${frenchOrdinal(place)} lettre ne peut pas être un ${letter}`,
    at_least: (letter, count) => `Le mot doit contenir ${spelled(count)} ${letter}`,
    at_most: (letter, count) =>
      count === 0 ? `Le mot ne doit contenir aucun ${letter}` : `Le mot ne doit contenir ${count === 1 ? "qu’" : "que "}${spelled(count)} ${letter}`,
  },
});

/** What the status line has to say about the last word or request, which may be nothing. */
export function describeNotice({ trouble, notice }: PlayState): string {
  if (!notice) return trouble ? describeTrouble(trouble) : "";
  if (typeof notice === "string") return notices()[notice];
  const { code, clue } = notice;
  if (clue) return clues()[clue.demand](clue.letter, clue.place ?? clue.count ?? 0);
  return code === "not_valid_word" ? notices().notAWord : describeProblem(notice);
}

/** What has become of input that is no longer on the board. It stands apart from the notice, whose texts are released. */
export function describeInput({ input, trouble, dropped, opened }: PlayState): string {
  if (input.gaveUpAfter !== null && trouble) return opened?.source.kind === "race" ? notices().gaveUpRace : notices().gaveUp;
  return dropped.length > 0 ? notices().dropped(dropped.join(", ")) : "";
}
