// The dialogs' code arrives after the board's. A player must not be able to tell, unless it never arrives.

import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import { dialogCodeRoute, disconnect, holdReplies } from "./support/network";

test("keys do not reach the board while a dialog's code is on its way", async ({ game, page }) => {
  const release = await holdReplies(page, dialogCodeRoute);
  await game.open();
  await game.type("CR");
  await game.button("Help").click();
  await page.keyboard.press("Backspace");
  await game.type("XYZ");
  release();
  await expect(game.dialog).toContainText(/repeated letters/i);
  await game.closeDialog();
  await game.expectRow(0, "CR");
});

test("a dialog that is closed before its code arrives stays closed", async ({ game, page }) => {
  const release = await holdReplies(page, dialogCodeRoute);
  await game.open();
  await game.button("Settings").click();
  await page.keyboard.press("Escape");
  const arrived = page.waitForResponse(dialogCodeRoute);
  release();
  await arrived;
  await game.play("WORLD");
  await expect(game.dialog).toHaveCount(0);
});

test("the focus returns to the button that opened a dialog whose code came late", async ({ game, page }) => {
  const release = await holdReplies(page, dialogCodeRoute);
  await game.open();
  await game.button("Help").press("Enter");
  release();
  await expect(game.dialog).toContainText(/repeated letters/i);
  await page.keyboard.press("Escape");
  await expect(game.button("Help")).toBeFocused();
});

test("dialogs open for the first time after the connection is lost", async ({ game, page, context }) => {
  const arrived = page.waitForResponse(dialogCodeRoute);
  await game.open();
  await (await arrived).finished();
  await context.setOffline(true);
  for (const [name, content] of [
    ["Help", "Repeated letters"],
    ["Settings", "High contrast"],
    ["Menu", "Past games"],
    ["Statistics", "Best streak"],
  ]) {
    await game.button(name).click();
    await expect(game.dialog).toContainText(content);
    await game.closeDialog();
  }
});

test("if the dialogs' code cannot be fetched, the page says so and the game goes on", async ({ game, page }) => {
  const reconnect = await disconnect(page, dialogCodeRoute);
  await game.open();
  await game.button("Help").click();
  await expect(game.dialog.getByRole("alert")).toContainText("could not be loaded");
  await expectAccessible(page);
  await game.closeDialog();
  await game.play("WORLD");
  await game.type("CR");

  await game.button("Help").click();
  await expect(game.button("Reload")).toBeVisible();
  reconnect();
  await game.load(() => game.button("Reload").click());
  await game.expectRow(1, "CR");
  await game.button("Help").click();
  await expect(game.dialog).toContainText(/repeated letters/i);
});

test("if the ending's code cannot be fetched, the page says how the game ended and offers to reload", async ({ game, page }) => {
  const reconnect = await disconnect(page, dialogCodeRoute);
  await game.open();
  await game.play("HELLO");
  await expect(game.message).toHaveText("You win!");
  reconnect();
  await game.button("Reload").click();
  await expect(game.button("Play again")).toBeVisible();
});
