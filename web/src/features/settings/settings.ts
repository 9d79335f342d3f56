import { createStore, type Difficulty } from "@fivesix/client";
import { boardCountOf } from "../../lib/boards";
import { storageItem } from "../../lib/storage";
import { DEFAULT_ATTEMPTS, DEFAULT_LENGTH, type Rules } from "../game/rules";

export const DIFFICULTIES = ["normal", "hard", "ultra"] as const satisfies Difficulty[];
export const THEMES = ["system", "light", "dark"] as const;
/** "usual" is the word list's own layout. */
export const KEYBOARD_LAYOUTS = ["usual", "qwerty", "azerty", "alphabetical"] as const;

export interface Settings extends Rules {
  /** The language of the page's own text. It is unset until the player chooses, and until then follows the game's. */
  textLanguage?: string;
  theme: (typeof THEMES)[number];
  highContrast: boolean;
  keyboardLayout: (typeof KEYBOARD_LAYOUTS)[number];
}

const savedSettings = storageItem<Partial<Settings>>("localStorage", "settings");

// The blank board renders at the saved size before the catalog has loaded, so that size needs a limit.
const MAX_SIZE = 20;
const sizeOr = (saved: number | undefined, usual: number) =>
  saved && Number.isInteger(saved) && saved > 0 && saved <= MAX_SIZE ? saved : usual;

const codeOrUnset = (saved: unknown) => (typeof saved === "string" ? saved : undefined);

function loadSettings(): Settings {
  const saved = savedSettings.read();
  return {
    difficulty: DIFFICULTIES.find((difficulty) => difficulty === saved.difficulty) ?? "normal",
    dictionary: saved.dictionary !== false,
    language: codeOrUnset(saved.language),
    wordLength: sizeOr(saved.wordLength, DEFAULT_LENGTH),
    anyLength: saved.anyLength,
    maxAttempts: sizeOr(saved.maxAttempts, DEFAULT_ATTEMPTS),
    boardCount: boardCountOf(saved.boardCount) ?? 1,
    textLanguage: codeOrUnset(saved.textLanguage),
    theme: THEMES.find((theme) => theme === saved.theme) ?? "system",
    highContrast: saved.highContrast ?? matchMedia("(prefers-contrast: more)").matches,
    keyboardLayout: KEYBOARD_LAYOUTS.find((layout) => layout === saved.keyboardLayout) ?? "usual",
  };
}

export const currentSettings = createStore(loadSettings());

/** Only what the player has chosen is saved, on top of what is stored now, so that no tab undoes another's choice. */
export function saveSettings(change: Partial<Settings>) {
  savedSettings.write({ ...savedSettings.read(), ...change });
  currentSettings.set(loadSettings());
}

/** Applies the settings that another tab saves, and calls back with those that differ. */
export function onChangeInOtherTab(listener: (change: Partial<Settings>) => void) {
  addEventListener("storage", () => {
    const before = currentSettings.get();
    const next = loadSettings();
    const changed = Object.entries(next).filter(([name, value]) => value !== before[name as keyof Settings]);
    if (changed.length === 0) return;
    currentSettings.set(next);
    listener(Object.fromEntries(changed));
  });
}

export function syncAppearance() {
  function apply() {
    const { theme, highContrast } = currentSettings.get();
    document.documentElement.dataset.theme = theme;
    document.documentElement.dataset.contrast = highContrast ? "high" : "normal";
  }

  apply();
  currentSettings.subscribe(apply);
}
