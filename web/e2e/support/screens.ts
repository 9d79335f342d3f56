import { expect } from "@playwright/test";
import { wrongWords, type GamePage } from "./game-page";
import { disconnect } from "./network";

async function openDialog(game: GamePage, ...buttons: string[]) {
  await game.play("WORLD");
  for (const name of buttons) await game.button(name).click();
  await expect(game.dialog).toBeVisible();
}

/** How to reach each main screen from a fresh game. Each one is checked for layout and with axe. */
export const screens: Record<string, (game: GamePage) => Promise<void>> = {
  "a refused word": async (game) => {
    await game.play("WORLD");
    await game.submit("ZZZZZ");
    await expect(game.message).toHaveText("Not valid word");
  },
  "a win": async (game) => {
    await game.play("WORLD", "HELLO");
    await expect(game.button("Play again")).toBeVisible();
  },
  "a loss": async (game) => {
    await game.play(...wrongWords);
    await expect(game.button("Play again")).toBeVisible();
  },
  "no connection": async (game) => {
    await disconnect(game.page);
    await game.submit("WORLD");
    await expect(game.page.getByText("reach the server")).toBeVisible();
  },
  "an unknown game": async (game) => {
    await game.page.goto("/?game=unknown");
    await expect(game.button("Start new game")).toBeVisible();
  },
  help: (game) => openDialog(game, "Help"),
  settings: (game) => openDialog(game, "Settings"),
  "the question before a new game": (game) => openDialog(game, "New game"),
  "the question before giving up": (game) => openDialog(game, "Settings", "Give up"),
};
