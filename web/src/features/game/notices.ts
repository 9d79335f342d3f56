// The status line's messages.

import type { Clue, PlayState } from "@fivesix/client";
import { defineMessages } from "../../text";
import { numberAsWord } from "../../text/numbers";
import { describeProblem, describeRetry } from "../../text/problems";

const notices = defineMessages({
  en: {
    tooShort: "Not enough letters",
    notAWord: "Not valid word",
    foreignLetter: "That letter is not in this game’s alphabet",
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
    foreignLetter: "Esa letra no está en el alfabeto del juego",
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
    foreignLetter: "Cette lettre n’est pas dans l’alphabet du jeu",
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
const spanishTimes = (count: number) => `${numberAsWord(count)} ${count === 1 ? "vez" : "veces"}`;

const clues = defineMessages<Record<Clue["demand"], (letter: string, placeOrCount: number) => string>>({
  en: {
    must_be_at: (letter, place) => `${englishOrdinal(place)} letter must be ${letter}`,
    must_not_be_at: (letter, place) => `${englishOrdinal(place)} letter must not be ${letter}`,
    at_least: (letter, count) => `Guess must contain ${count === 1 ? letter : `${numberAsWord(count)} ${letter}s`}`,
    at_most: (letter, count) =>
      count === 0 ? `Guess must not contain ${letter}` : `Guess must contain only ${numberAsWord(count)} ${letter}${count === 1 ? "" : "s"}`,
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
    at_least: (letter, count) => `Le mot doit contenir ${numberAsWord(count)} ${letter}`,
    at_most: (letter, count) =>
      count === 0 ? `Le mot ne doit contenir aucun ${letter}` : `Le mot ne doit contenir ${count === 1 ? "qu’" : "que "}${numberAsWord(count)} ${letter}`,
  },
});

/** What the status line has to say about the last word or request, which may be nothing. */
export function describeNotice({ retryReason, notice }: PlayState): string {
  if (!notice) return retryReason ? describeRetry(retryReason) : "";
  if (typeof notice === "string") return notices()[notice];
  const { code, clue } = notice;
  if (clue) return clues()[clue.demand](clue.letter, clue.place ?? clue.count ?? 0);
  return code === "not_valid_word" ? notices().notAWord : describeProblem(notice);
}

/**
 * Describes dropped words, an unsent resignation, or a retry that the notice has displaced. It is not part of the notice, because scripts match the exact text of
 * `[data-message]`.
 */
export function describeInput({ input, retryReason, notice, notPlayed, board }: PlayState): string {
  if (input.gaveUpAfter !== null && retryReason) return board.kind === "game" && board.game.race_id ? notices().gaveUpRace : notices().gaveUp;
  if (notPlayed.length > 0) return notices().dropped(notPlayed.join(", "));
  return notice && retryReason ? describeRetry(retryReason) : "";
}
