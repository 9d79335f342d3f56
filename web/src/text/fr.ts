import type { Text } from "./en";

const results = { correct: "bien placée", present: "mal placée", absent: "absente" };
const spelled = (count: number) => ["zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept"][count] ?? count;
const ordinal = (place: number) => (place === 1 ? "1re" : `${place}e`);

export const fr: Text = {
  code: "fr",
  name: "Fivesix",
  close: "Fermer",
  keepPlaying: "Continuer",
  board: {
    label: "Grille",
    row: (number) => `Ligne ${number}`,
    empty: "Vide",
    letter: (name, result) => (result ? `${name}, ${results[result]}` : name),
    scored: (number, word, letters) => `Ligne ${number}, ${word}\u00a0: ${letters.join("\u00a0; ")}.`,
  },
  keyboard: { label: "Clavier", enter: "Entrée", backspace: "Effacer" },
  notices: {
    tooShort: "Il manque des lettres",
    notAWord: "Mot inconnu",
    unreachable: "Serveur injoignable. Nouvel essai…",
    busy: "Serveur occupé. Nouvel essai…",
    refused: ({ code }) => (code === "invalid_guess" ? "Lettre non admise dans cette langue" : "Une erreur est survenue. Réessayez."),
  },
  clues: {
    must_be_at: (letter, place) => `La ${ordinal(place)} lettre doit être un ${letter}`,
    must_not_be_at: (letter, place) => `La ${ordinal(place)} lettre ne peut pas être un ${letter}`,
    at_least: (letter, count) => `Le mot doit contenir ${spelled(count)} ${letter}`,
    at_most: (letter, count) =>
      count === 0 ? `Le mot ne doit contenir aucun ${letter}` : `Le mot ne doit contenir ${count === 1 ? "qu’" : "que "}${spelled(count)} ${letter}`,
  },
  end: {
    win: "Gagné\u00a0!",
    loss: (secret) => `Perdu\u00a0! ${secret}`,
    lost: "Partie terminée",
    won: (used, most) => `Trouvé en ${used} sur ${most}`,
    again: "Rejouer",
  },
  missing: { title: "Cette partie n’existe plus", body: "Elle a expiré, ou son lien est incomplet. Un nouveau mot vous attend." },
  newGame: {
    label: "Nouvelle partie",
    title: "Quitter la partie\u00a0?",
    body: "Vous aurez un nouveau mot et une grille vide.",
    confirm: "Changer de mot",
  },
  help: {
    label: "Aide",
    title: "Comment jouer",
    goal: "Trouvez le mot caché avant d’épuiser les lignes. Tapez un mot, puis Entrée\u00a0: les cases indiquent si vous en êtes proche.",
    legend: { correct: "Bien placée", present: "Dans le mot, mais ailleurs", absent: "Absente du mot" },
    repeatsTitle: "Lettres répétées",
    repeats: "Une lettre s’allume autant de fois qu’elle figure dans le mot\u00a0: d’abord aux bonnes places, puis de gauche à droite.",
    examples: [
      { guess: "CANAL", feedback: "APAAA", why: "ARBRE n’a qu’un A\u00a0: seul le premier s’allume." },
      { guess: "VERRE", feedback: "AAAAC", why: "POMME n’a qu’un E\u00a0: celui qui est bien placé l’emporte." },
    ],
  },
  settings: {
    label: "Réglages",
    language: "Langue",
    wordLength: "Lettres",
    maxAttempts: "Essais",
    difficulty: "Difficulté",
    difficulties: { normal: "Normal", hard: "Difficile", ultra: "Ultra" },
    difficultyHints: {
      normal: "Proposez le mot de votre choix.",
      hard: "Gardez les lettres placées et utilisez celles trouvées.",
      ultra: "Chaque essai doit respecter tous les indices.",
    },
    anyLetters: (count) => `Saisie libre de ${spelled(count)} lettres`,
    anyLettersHint: "Les mots inventés sont acceptés.",
    appliesNow: "Effet immédiat, jusqu’à votre premier essai.",
    appliesNext: "Ces règles vaudront pour la prochaine partie.",
    theme: "Thème",
    themes: { system: "Système", light: "Clair", dark: "Sombre" },
    highContrast: "Contraste élevé",
    highContrastHint: "Bleu et orange, formes distinctes.",
    giveUp: "Abandonner",
    giveUpTitle: "Voir le mot\u00a0?",
    giveUpBody: "La partie sera comptée comme perdue.",
  },
};
