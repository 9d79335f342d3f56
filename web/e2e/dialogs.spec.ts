// What every dialog has in common: its frame, and its place in the browser's history.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { atSizes, SIDEWAYS } from "./support/layout";
import { holdReplies } from "./support/network";

const ELSEWHERE = "/healthz";

const expectDialogEntries = (page: Page, count: number) => expect.poll(() => page.evaluate(() => history.state?.dialog ?? 0)).toBe(count);

test.describe("in the history", () => {
  // Once the game's own entries are used up, Back must lead to the page before it.
  test.beforeEach(async ({ game, page }) => {
    await page.goto(ELSEWHERE);
    await game.visit();
    await game.play("JUMPS");
  });

  async function expectBackToLeave(page: Page) {
    await expectDialogEntries(page, 0);
    await page.goBack();
    await expect(page).toHaveURL(ELSEWHERE);
  }

  test("Back closes a dialog and keeps the typed letters, and Forward does not stop at it", async ({ game, page }) => {
    await game.type("CR");
    await game.click("Settings");
    await expect(game.dialog).toContainText("High contrast");
    await page.goBack();
    await expect(game.dialogs).toHaveCount(0);
    await game.expectRow(1, "CR");
    await page.goForward();
    await game.type("A");
    await game.expectRow(1, "CRA");
    await expect(game.dialogs).toHaveCount(0);
    await expectBackToLeave(page);
  });

  test("a dialog that is closed by its button, Escape or the backdrop leaves no entry behind", async ({ game, page }) => {
    for (const close of [() => game.click("Close"), () => page.keyboard.press("Escape"), () => page.mouse.click(2, 2)]) {
      for (const name of ["Help", "Menu", "Statistics"]) {
        await game.click(name);
        await close();
        await expect(game.dialogs).toHaveCount(0);
      }
    }
    await expectBackToLeave(page);
  });

  test("a dialog that replaces another takes over its entry, and Back from its question returns to it", async ({ game, page }) => {
    await game.menu("Player", "Delete everything");
    await expect(game.button("Cancel")).toBeVisible();
    await page.goBack();
    await expect(game.button("Cancel")).toBeHidden();
    await expect(game.field("Name")).toBeVisible();
    await page.goBack();
    await expect(game.dialogs).toHaveCount(0);
    await expectBackToLeave(page);
  });

  test("going back past two dialogs at once returns the focus to the button that opened the first", async ({ game, page }) => {
    await game.button("Menu").press("Enter");
    await game.click("Player", "Delete everything");
    await expectDialogEntries(page, 2);
    await page.evaluate(() => history.go(-2));
    await expect(game.dialogs).toHaveCount(0);
    await expect(game.button("Menu")).toBeFocused();
  });

  test("a reload with a dialog open returns to the game, and leaves no entry behind", async ({ game, page }) => {
    await game.click("Help");
    await expectDialogEntries(page, 1);
    await page.reload();
    await game.expectRow(0, "JUMPS");
    await expect(game.dialogs).toHaveCount(0);
    await expectBackToLeave(page);
  });
});

test("the title and Close stay in view while a dialog scrolls", async ({ game, page }) => {
  await game.open();
  await game.click("Help");
  await expect(game.dialog).toContainText(/repeated letters/i);
  await atSizes(page, [{ width: 320, height: 400 }, SIDEWAYS], async () => {
    await game.dialog.evaluate((dialog) => dialog.scrollTo(0, dialog.scrollHeight));
    expect(await game.dialog.evaluate((dialog) => dialog.scrollTop)).toBeGreaterThan(44);
    await expect(game.dialog.getByRole("heading", { level: 2 })).toBeInViewport({ ratio: 1 });
    await expect(game.button("Close")).toBeInViewport({ ratio: 1 });
    expect(await game.button("Close").boundingBox()).toMatchObject({ width: 44, height: 44 });
  });
});

test("a dialog that waits for a reply is not drawn until the wait is noticeable", async ({ game, page }) => {
  await page.clock.install();
  await game.becomePlayer(await game.api.newPlayer());
  await game.open();
  await holdReplies(page, "**/players/me/games*");
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.menu("Past games");
  await expect(game.dialog).toHaveCSS("opacity", "0");
  await page.clock.runFor(1000);
  await expect(game.dialog.getByText("Loading…")).toBeVisible();
  await expect(game.dialog).toHaveCSS("opacity", "1");
});

test("Cancel looks dead while a deletion is under way", async ({ game, page }) => {
  await game.becomePlayer(await game.api.newPlayer());
  await game.open();
  await game.menu("Player", "Delete everything");
  await expect(game.button("Cancel")).toHaveCSS("opacity", "1");
  await page.route("**/players/me", (route) => route.abort());
  await game.dialog.locator(".danger").click();
  await expect(game.button("Cancel")).toBeDisabled();
  await expect(game.button("Cancel")).toHaveCSS("opacity", "0.45");
});
