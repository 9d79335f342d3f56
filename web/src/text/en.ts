import type { Clue, LetterResult, Problem } from "../api/types";

const results = { correct: "correct", present: "present elsewhere", absent: "absent" };
const letter = (name: string, result?: LetterResult) => (result ? `${name}, ${results[result]}` : name);
const spelled = (count: number) => ["no", "one", "two", "three", "four", "five", "six", "seven"][count] ?? count;
const ordinal = (place: number) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

const clues: Record<Clue["demand"], (letter: string, placeOrCount: number) => string> = {
  must_be_at: (letter, place) => `${ordinal(place)} letter must be ${letter}`,
  must_not_be_at: (letter, place) => `${ordinal(place)} letter must not be ${letter}`,
  at_least: (letter, count) => `Guess must contain ${count === 1 ? letter : `${spelled(count)} ${letter}s`}`,
  at_most: (letter, count) =>
    count === 0 ? `Guess must not contain ${letter}` : `Guess must contain only ${spelled(count)} ${letter}${count === 1 ? "" : "s"}`,
};

/** What every language must say. */
export type Text = typeof en;

export const en = {
  code: "en",
  name: "Fivesix",
  close: "Close",
  keepPlaying: "Keep playing",
  board: {
    label: "Board",
    row: (number: number) => `Row ${number}`,
    empty: "Empty",
    letter,
    scored: (number: number, word: string, letters: string[]) => `Row ${number}, ${word}: ${letters.join("; ")}.`,
  },
  keyboard: { label: "Keyboard", enter: "Enter", backspace: "Backspace" },
  notices: {
    tooShort: "Not enough letters",
    notAWord: "Not valid word",
    unreachable: "Cannot reach the server. Retrying…",
    busy: "The server is busy. Retrying…",
    refused: (problem: Problem) => problem.detail,
  },
  clues,
  end: {
    win: "You win!",
    loss: (secret: string) => `You lost! ${secret}`,
    lost: "Game over",
    won: (used: number, most: number) => `Solved in ${used} of ${most}`,
    again: "Play again",
  },
  missing: { title: "This game is gone", body: "It has expired, or its link is incomplete. A fresh word is waiting." },
  newGame: {
    label: "New game",
    title: "Leave this game?",
    body: "You will get a fresh word and an empty board.",
    confirm: "Start new game",
  },
  help: {
    label: "Help",
    title: "How to play",
    goal: "Find the hidden word before the rows run out. Type a word and press Enter; the tiles show how close you came.",
    legend: { correct: "In the right place", present: "In the word, but elsewhere", absent: "Not in the word" },
    repeatsTitle: "Repeated letters",
    repeats: "A letter lights up only as often as the word holds it: right places first, then from the left.",
    examples: [
      { guess: "PANDA", feedback: "PPAAA", why: "APPLE has one A, so only the first A lights up." },
      { guess: "INDIA", feedback: "APACC", why: "MANIA has one I, and the I in the right place takes it." },
    ],
  },
  settings: {
    label: "Settings",
    language: "Language",
    wordLength: "Letters",
    maxAttempts: "Attempts",
    difficulty: "Difficulty",
    difficulties: { normal: "Normal", hard: "Hard", ultra: "Ultra" },
    difficultyHints: {
      normal: "Guess whatever you like.",
      hard: "Keep placed letters, and use every letter found.",
      ultra: "Each guess must fit every clue so far.",
    },
    anyLetters: (count: number) => `Any ${spelled(count)} letters`,
    anyLettersHint: "Guesses need not be real words.",
    appliesNow: "These rules apply at once, until your first guess.",
    appliesNext: "Changes to these rules apply to the next game.",
    theme: "Theme",
    themes: { system: "System", light: "Light", dark: "Dark" },
    highContrast: "High contrast",
    highContrastHint: "Blue and orange, with distinct shapes.",
    giveUp: "Give up",
    giveUpTitle: "See the word?",
    giveUpBody: "This ends the game as a loss.",
  },
};
