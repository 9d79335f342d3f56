import { defineMessages } from "../../text";

export const text = defineMessages({
  en: {
    labels: {
      board: "Board",
      row: (number: number) => `Row ${number}`,
      enteredRow: (number: number) => `Row ${number}, entered`,
      empty: "Empty",
      deleted: (letter: string) => `${letter} deleted`,
      scored: (number: number, word: string, letters: string[]) => `Row ${number}, ${word}: ${letters.join("; ")}.`,
      keyboard: "Keyboard",
      enter: "Enter",
      backspace: "Backspace",
    },
    end: {
      win: "You win!",
      loss: (secret: string) => `You lost! ${secret}`,
      lost: "Game over",
      gaveUp: "You gave up",
      won: (used: number, most: number) => `Solved in ${used} of ${most}`,
      nextWord: "Next word in",
    },
    missing: {
      game: { title: "This game is gone", body: "It has expired, or its link is incomplete. A fresh word is waiting." },
      list: { title: "No such word list", body: "This link names a list that is not here. Check the link, or pick a list in Settings." },
      date: { title: "No word for that date", body: "A day’s word can be played from that day on, for a year." },
    },
    startNewGame: "Start new game",
    share: {
      label: "Share",
      byHand: "Select this text and copy it.",
    },
  },
  es: {
    labels: {
      board: "Tablero",
      row: (number) => `Fila ${number}`,
      enteredRow: (number) => `Fila ${number}, enviada`,
      empty: "Vacía",
      deleted: (letter) => `${letter} borrada`,
      scored: (number, word, letters) => `Fila ${number}, ${word}: ${letters.join("; ")}.`,
      keyboard: "Teclado",
      enter: "Enviar",
      backspace: "Borrar",
    },
    end: {
      win: "¡Ganaste!",
      loss: (secret) => `¡Perdiste! ${secret}`,
      lost: "Fin de la partida",
      gaveUp: "Te rendiste",
      won: (used, most) => `Resuelta en ${used} de ${most}`,
      nextWord: "Próxima palabra",
    },
    missing: {
      game: { title: "Esta partida ya no existe", body: "Ha caducado o el enlace está incompleto. Te espera otra palabra." },
      list: { title: "Esa lista no existe", body: "El enlace nombra una lista que no está aquí. Revísalo o elige una en Ajustes." },
      date: { title: "No hay palabra para esa fecha", body: "La palabra de un día se puede jugar desde ese día y durante un año." },
    },
    startNewGame: "Empezar otra",
    share: {
      label: "Compartir",
      byHand: "Selecciona este texto y cópialo.",
    },
  },
  fr: {
    labels: {
      board: "Grille",
      row: (number) => `Ligne ${number}`,
      enteredRow: (number) => `Ligne ${number}, envoyée`,
      empty: "Vide",
      deleted: (letter) => `${letter} effacé`,
      scored: (number, word, letters) => `Ligne ${number}, ${word}\u00a0: ${letters.join("\u00a0; ")}.`,
      keyboard: "Clavier",
      enter: "Entrée",
      backspace: "Effacer",
    },
    end: {
      win: "Gagné\u00a0!",
      loss: (secret) => `Perdu\u00a0! ${secret}`,
      lost: "Partie terminée",
      gaveUp: "Vous avez abandonné",
      won: (used, most) => `${used} essai${used > 1 ? "s" : ""} sur ${most}`,
      nextWord: "Prochain mot",
    },
    missing: {
      game: { title: "Cette partie n’existe plus", body: "Elle a expiré, ou son lien est incomplet. Un nouveau mot vous attend." },
      list: { title: "Cette liste n’existe pas", body: "Le lien désigne une liste absente d’ici. Vérifiez-le, ou choisissez-en une dans les réglages." },
      date: { title: "Pas de mot à cette date", body: "Le mot d’un jour se joue à partir de ce jour, pendant un an." },
    },
    startNewGame: "Changer de mot",
    share: {
      label: "Partager",
      byHand: "Sélectionnez ce texte et copiez-le.",
    },
  },
});
