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
  cancel: "Cancel",
  dismiss: "OK",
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
    nextWord: "Next word in",
    newWord: "Play the new word",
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
    appliesToPuzzle: "Pick this puzzle’s difficulty until your first guess.",
    appliesNext: "Changes to these rules apply to the next game.",
    theme: "Theme",
    themes: { system: "System", light: "Light", dark: "Dark" },
    highContrast: "High contrast",
    highContrastHint: "Blue and orange, with distinct shapes.",
    giveUp: "Give up",
    giveUpTitle: "See the word?",
    giveUpBody: "This ends the game as a loss.",
  },
  modes: {
    daily: "Daily",
    practice: "Practice",
    challenge: "Challenge",
  },
  menu: {
    label: "Menu",
  },
  share: {
    label: "Share",
    link: "Link",
    copy: "Copy",
    copied: "Copied",
    byHand: "Select this text and copy it.",
  },
  statistics: {
    label: "Statistics",
    played: "Played",
    won: "Won",
    streak: "Streak",
    bestStreak: "Best streak",
    distribution: "Wins by attempts",
    bar: (attempts: number, wins: number) => `Solved in ${attempts}: ${wins}`,
  },
  results: {
    label: "Results",
    yourRank: "Your rank",
    time: "Time",
    none: "Nobody is ranked yet.",
  },
  archive: {
    label: "Archive",
    date: "Date",
    play: "Play",
    hint: "Any word from the past year. It will not mend a streak.",
  },
  challenge: {
    label: "Challenge a friend",
    word: "Your word",
    wordHint: "Leave it empty to have one drawn, and play too.",
    create: "Create link",
    linkHint: "Send it to anyone. It does not give the word away.",
    yours: "Your challenges",
    drawn: "Drawn word",
  },
  pastGames: {
    label: "Past games",
    none: "No games yet.",
    inPlay: "In play",
    more: "Show more",
  },
  player: {
    label: "Player",
    name: "Name",
    nameHint: "Shown to others in rankings. Up to 32 characters.",
    anonymous: "Anonymous",
    save: "Save",
    saved: "Saved",
    move: "Move to another device",
    moveBody: "Scan the code or open the link there, and your games and streaks follow.",
    moveWarning: "Keep it private: whoever has it can play as you.",
    qrCode: "QR code",
    replace: "Replace token",
    replaceBody: "Do this if someone else has your link. You keep your games here; old links stop working, and your other devices will need a new one.",
    replaced: "Token replaced. Old links no longer work.",
    delete: "Delete everything",
    deleteBody: "Your name, games, streaks and challenges will be deleted, on every device. This cannot be undone.",
    switch: "Switch player",
    linkIsFor: "This link belongs to",
    switchBody: "The player now on this device will be lost, unless you have kept their link.",
    news: {
      lost: "The server no longer knows you, so you carry on as a new player.",
      badLink: "That link no longer works. Get a fresh one from your other device.",
      arrived: "Welcome back. Your games and streaks are here.",
      deleted: "Everything has been deleted.",
    },
  },
};
