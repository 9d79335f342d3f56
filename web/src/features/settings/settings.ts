import type { Difficulty } from "../../api/types";
import { stored } from "../../lib/storage";
import type { Rules } from "../game/rules";

export const DIFFICULTIES = ["normal", "hard", "ultra"] as const satisfies Difficulty[];
export const THEMES = ["system", "light", "dark"] as const;

export interface Settings extends Rules {
  theme: (typeof THEMES)[number];
  highContrast: boolean;
}

const savedSettings = stored<Settings>("localStorage", "settings");

export const saveSettings = savedSettings.write;

// The blank board is drawn at the saved size before the server has said what it offers, so that size needs a limit.
const LARGEST_SIZE = 20;
const sizeOr = (saved: number | undefined, usual: number) =>
  saved && Number.isInteger(saved) && saved > 0 && saved <= LARGEST_SIZE ? saved : usual;

export function loadSettings(): Settings {
  const saved = savedSettings.read();
  return {
    difficulty: DIFFICULTIES.find((difficulty) => difficulty === saved.difficulty) ?? "normal",
    dictionary: saved.dictionary !== false,
    language: saved.language,
    wordLength: sizeOr(saved.wordLength, 5),
    maxAttempts: sizeOr(saved.maxAttempts, 6),
    theme: THEMES.find((theme) => theme === saved.theme) ?? "system",
    highContrast: saved.highContrast ?? matchMedia("(prefers-contrast: more)").matches,
  };
}

export function applyAppearance({ theme, highContrast }: Settings) {
  document.documentElement.dataset.theme = theme;
  document.documentElement.dataset.contrast = highContrast ? "high" : "normal";
}
