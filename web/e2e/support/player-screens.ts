import { expect } from "@playwright/test";
import type { GamePage } from "./game-page";
import { addDevice, askForChallenge, beginPlaying, codeFor, enterCode, pressInDialog, showCode, signOutFromAfar, topDialog } from "./player";

type Screens = Record<string, (game: GamePage) => Promise<void>>;

async function openAsPlayer(game: GamePage, ...buttons: string[]) {
  await addDevice(await beginPlaying(game));
  await game.menu("Player");
  await pressInDialog(game, ...buttons);
}

async function beSignedOut(game: GamePage) {
  await signOutFromAfar(await beginPlaying(game));
  await game.page.reload();
  await expect(game.button("Sign in")).toBeVisible();
}

/** How to reach the screens about the player and their challenges that fit a small phone whole. */
export const playerScreens: Screens = {
  "the player": async (game) => {
    await openAsPlayer(game);
    await expect(game.button("Your devices")).toBeVisible();
  },
  "the code for another device": async (game) => {
    await beginPlaying(game);
    await showCode(game);
  },
  "a code that is refused": async (game) => {
    await enterCode(game, "ZZZZ-ZZZZ");
    await expect(topDialog(game).getByRole("alert")).toBeVisible();
  },
  "the question before switching player": async (game) => {
    const code = await codeFor(await game.client.newPlayer());
    await beginPlaying(game);
    await game.page.goto(`${game.api}/#pair=${code}`);
    await expect(game.button("Switch player")).toBeVisible();
  },
  "the devices": async (game) => {
    await openAsPlayer(game, "Your devices");
    await expect(topDialog(game).getByRole("listitem")).toHaveCount(2);
  },
  "the question before deleting a player": async (game) => {
    await openAsPlayer(game, "Delete everything");
    await expect(topDialog(game)).toContainText("cannot be undone");
  },
  "the notice of a sign-out": beSignedOut,
  "the player after a sign-out": async (game) => {
    await beSignedOut(game);
    await game.menu("Player");
    await expect(game.button("I have a code")).toBeVisible();
  },
  "a challenge's word that is not listed": async (game) => {
    await game.menu("Challenge a friend");
    await askForChallenge(game, "mnago");
    await expect(game.button("Keep it")).toBeVisible();
  },
  "a challenge's link": async (game) => {
    await game.menu("Challenge a friend");
    await askForChallenge(game, "");
    await expect(game.button("No thanks")).toBeVisible();
  },
  "a challenge with every term, from the widest name": async (game) => {
    const author = await game.client.newPlayer("W".repeat(32));
    const { id } = await author.post<{ id: string }>("/puzzles", { secret: "mnago", difficulty: "ultra", hints: false });
    await game.page.goto(`${game.api}/?puzzle=${id}`);
    await expect(game.page.getByText("Unlisted word")).toBeVisible();
  },
};
