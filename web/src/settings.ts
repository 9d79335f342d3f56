import type { Difficulty } from "./api/types";
import { stored } from "./storage";

export const DIFFICULTIES = ["normal", "hard", "ultra"] as const satisfies Difficulty[];
export const THEMES = ["system", "light", "dark"] as const;

export interface Rules {
  difficulty: Difficulty;
  dictionary: boolean;
}

export interface Settings extends Rules {
  theme: (typeof THEMES)[number];
  highContrast: boolean;
}

export const savedSettings = stored<Settings>("localStorage", "settings");

export function loadSettings(): Settings {
  const saved = savedSettings.read();
  return {
    difficulty: DIFFICULTIES.find((difficulty) => difficulty === saved.difficulty) ?? "normal",
    dictionary: saved.dictionary !== false,
    theme: THEMES.find((theme) => theme === saved.theme) ?? "system",
    highContrast: saved.highContrast ?? matchMedia("(prefers-contrast: more)").matches,
  };
}

export function applyAppearance({ theme, highContrast }: Settings) {
  document.documentElement.dataset.theme = theme;
  document.documentElement.dataset.contrast = highContrast ? "high" : "normal";
}
