import { defineMessages } from "../text";

export const text = defineMessages({
  en: {
    newGame: {
      title: "Leave this game?",
      body: "You will get a fresh word and an empty board.",
      confirm: "Start new game",
    },
    giveUp: {
      title: "See the word?",
      raceTitle: "Drop out of the race?",
      body: "This ends the game as a loss.",
    },
  },
  es: {
    newGame: {
      title: "¿Dejar esta partida?",
      body: "Tendrás otra palabra y el tablero vacío.",
      confirm: "Empezar otra",
    },
    giveUp: {
      title: "¿Ver la palabra?",
      raceTitle: "¿Abandonar la carrera?",
      body: "La partida contará como perdida.",
    },
  },
  fr: {
    newGame: {
      title: "Quitter la partie\u00a0?",
      body: "Vous aurez un nouveau mot et une grille vide.",
      confirm: "Changer de mot",
    },
    giveUp: {
      title: "Voir le mot\u00a0?",
      raceTitle: "Abandonner la course\u00a0?",
      body: "La partie sera comptée comme perdue.",
    },
  },
});
