import { expect } from "@playwright/test";
import { wrongWords, type GamePage } from "./game-page";
import { groupScreens, longGroupScreens } from "./group-screens";
import { disconnect } from "./network";
import { playerScreens } from "./player-screens";
import { raceScreens } from "./race-screens";
import { offerSharing } from "./sharing";

const widestName = "W".repeat(32);

async function openDialog(game: GamePage, ...buttons: string[]) {
  await game.play("WORLD");
  for (const name of buttons) await game.button(name).click();
  await expect(game.dialog).toBeVisible();
}

async function openAsPlayer(game: GamePage, item: string) {
  await game.win(await game.visit());
  await game.menu(item);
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
  "the question before a new game": (game) => openDialog(game, "Menu", "New game"),
  "the question before giving up": (game) => openDialog(game, "Menu", "Give up"),
  "the menu": (game) => openDialog(game, "Menu"),
  "a daily that is won": async (game) => {
    await game.win(await game.visit());
    await expect(game.button("Share")).toBeVisible();
  },
  "a lost challenge": async (game) => {
    await game.openChallenge();
    await game.play(...wrongWords);
    await expect(game.button("Results")).toBeVisible();
  },
  "text to share by hand": async (game) => {
    await offerSharing(game.page, {});
    await game.play(...wrongWords);
    await game.button("Share").click();
    await expect(game.dialog.getByRole("textbox")).toBeVisible();
  },
  "the archive": async (game) => {
    await openDialog(game, "Menu", "Archive");
    await expect(game.dialog.locator("[aria-current=date]")).toBeEnabled();
  },
  ...playerScreens,
  ...groupScreens,
  ...raceScreens,
};

/** Screens whose dialog may be taller than a small phone, and so scroll downwards. */
export const longScreens: typeof screens = {
  help: (game) => openDialog(game, "Help"),
  settings: (game) => openDialog(game, "Settings"),
  "making a race": (game) => openDialog(game, "Menu", "Race"),
  statistics: async (game) => {
    await game.win(await game.visit());
    await game.button("Statistics").click();
    await expect(game.dialog).toContainText(/best/i);
  },
  "a daily's results": async (game) => {
    await game.win(await game.visit());
    await game.button("Results").click();
    await expect(game.dialog).toContainText("You are compared");
  },
  "results with the widest name": async (game) => {
    const puzzle = await game.openChallenge();
    await (await game.client.newPlayer(widestName)).play({ puzzle_id: puzzle.id }, "HELLO");
    await game.play("WORLD", "HELLO");
    await game.button("Results").click();
    await expect(game.dialog).toContainText(widestName);
  },
  "past games": async (game) => {
    await openAsPlayer(game, "Past games");
    await expect(game.dialog.getByRole("listitem")).toHaveCount(1);
  },
  ...longGroupScreens,
};
