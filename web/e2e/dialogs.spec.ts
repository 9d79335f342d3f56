// What every dialog has in common: its frame, its place in the browser's history, and its sign of loading.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { dialogCodeRoute, holdReplies } from "./support/network";

const ELSEWHERE = "/healthz";

/** Opens a game from another page, which is where Back leads once the game's own entries are used up. */
async function arrive(game: GamePage) {
  await game.page.goto(ELSEWHERE);
  return game.open();
}

const expectDialogEntries = (page: Page, count: number) => expect.poll(() => page.evaluate(() => history.state?.dialog ?? 0)).toBe(count);

async function expectBackToLeave(page: Page) {
  await expectDialogEntries(page, 0);
  await page.goBack();
  await expect(page).toHaveURL(ELSEWHERE);
}

test("Back closes a dialog, and keeps the game and the typed letters", async ({ game, page }) => {
  await arrive(game);
  await game.type("CR");
  await game.button("Settings").click();
  await expect(game.dialog).toContainText("High contrast");
  await page.goBack();
  await expect(game.dialog).toHaveCount(0);
  await game.expectRow(0, "CR");
  await expectBackToLeave(page);
});

for (const [way, close] of Object.entries({
  "its button": (game: GamePage) => game.button("Close").click(),
  Escape: (game: GamePage) => game.page.keyboard.press("Escape"),
  "the backdrop": (game: GamePage) => game.page.mouse.click(2, 2),
})) {
  test(`a dialog that is closed by ${way} leaves no entry behind`, async ({ game, page }) => {
    await arrive(game);
    for (const name of ["Help", "Menu", "Statistics"]) {
      await game.button(name).click();
      await close(game);
      await expect(game.dialog).toHaveCount(0);
    }
    await expectBackToLeave(page);
  });
}

test("a double tap opens a dialog, and does not close it again", async ({ game }) => {
  await game.open();
  await game.button("Menu").dblclick();
  await expect(game.dialog).toBeVisible();
});

test("a dialog that replaces another takes over its entry", async ({ game, page }) => {
  await arrive(game);
  await game.menu("Past games");
  await expect(game.dialog).toContainText("No games yet");
  await page.goBack();
  await expect(game.dialog).toHaveCount(0);
  await expectBackToLeave(page);
});

test("Back from a dialog's question returns to that dialog", async ({ game, page }) => {
  await page.goto(ELSEWHERE);
  await game.visit();
  await game.play("JUMPS");
  await game.menu("Player");
  await game.button("Delete everything").click();
  await expect(game.button("Cancel")).toBeVisible();
  await page.goBack();
  await expect(game.button("Cancel")).toBeHidden();
  await expect(game.field("Name")).toBeVisible();
  await page.goBack();
  await expect(game.dialog).toHaveCount(0);
  await expectBackToLeave(page);
});

test("Forward does not stop at a dialog that was closed", async ({ game, page }) => {
  await arrive(game);
  await game.button("Help").click();
  await page.goBack();
  await page.goForward();
  await game.play("WORLD");
  await expect(game.dialog).toHaveCount(0);
  await expectBackToLeave(page);
});

test("a reload with a dialog open returns to the game, and leaves no entry behind", async ({ game, page }) => {
  await arrive(game);
  await game.play("WORLD");
  await game.button("Help").click();
  await expectDialogEntries(page, 1);
  await page.reload();
  await game.expectRow(0, "WORLD", "APACA");
  await expect(game.dialog).toHaveCount(0);
  await expectBackToLeave(page);
});

for (const viewport of [
  { width: 320, height: 400 },
  { width: 568, height: 320 },
]) {
  test(`the title and Close stay in view while a dialog scrolls at ${viewport.width}x${viewport.height}`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await game.open();
    await game.button("Help").click();
    await expect(game.dialog).toContainText(/repeated letters/i);
    await game.dialog.evaluate((dialog) => dialog.scrollTo(0, dialog.scrollHeight));
    expect(await game.dialog.evaluate((dialog) => dialog.scrollTop)).toBeGreaterThan(44);
    await expect(game.dialog.getByRole("heading", { level: 2 })).toBeInViewport({ ratio: 1 });
    await expect(game.button("Close")).toBeInViewport({ ratio: 1 });
    expect(await game.button("Close").boundingBox()).toMatchObject({ width: 44, height: 44 });
  });
}

test("a dialog whose code is slow says that it is loading", async ({ game, page }) => {
  const release = await holdReplies(page, dialogCodeRoute);
  await game.open();
  await game.button("Help").click();
  await expect(game.dialog.getByRole("status")).toHaveText("Loading…");
  release();
  await expect(game.dialog).toContainText(/repeated letters/i);
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

test("the sign of loading stays when slow code is followed by a slow reply", async ({ game, page }) => {
  await page.clock.install();
  const release = await holdReplies(page, dialogCodeRoute);
  await game.practise();
  await page.route("**/stats?*", () => {});
  await game.button("Statistics").click();
  await expect(game.dialog.getByRole("status")).toHaveText("Loading…");
  await page.clock.pauseAt(Date.now() + 60_000);
  const asked = page.waitForRequest("**/stats?*");
  release();
  await asked;
  await expect(game.dialog.getByRole("status")).toHaveText("Loading…");
});

test("a dialog whose reply is slow says that it is loading, but not at once", async ({ game, page }) => {
  await page.clock.install();
  await game.visit();
  await game.play("JUMPS");
  const release = await holdReplies(page, "**/players/me/games*");
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.menu("Past games");
  await expect(game.dialog).toHaveCSS("opacity", "0");
  await expect(page.getByText("Loading…")).toHaveCount(0);

  await page.clock.resume();
  await expect(game.dialog.getByRole("status")).toHaveText("Loading…");
  await expect(game.dialog).toHaveCSS("opacity", "1");
  release();
  await expect(game.dialog.getByRole("listitem")).toHaveCount(1);
  await expect(page.getByText("Loading…")).toHaveCount(0);
});
