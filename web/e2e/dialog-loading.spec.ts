// The dialogs' code arrives after the board's. A player must not be able to tell, unless it never arrives.

import { expect, test } from "./support/fixtures";
import { checkScreen } from "./support/layout";
import { dialogCodeRoute, disconnect, holdReplies } from "./support/network";

test("while a dialog's code is on its way it says so and keys do not reach the board, and the focus returns to its button", async ({ game, page }) => {
  const release = await holdReplies(page, dialogCodeRoute);
  await game.open();
  await game.type("CR");
  await game.button("Help").press("Enter");
  await page.keyboard.press("Backspace");
  await game.type("XYZ");
  await expect(game.dialog.getByRole("status")).toHaveText("Loading…");
  release();
  await expect(game.dialog).toContainText(/repeated letters/i);
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await game.closeDialogs();
  await expect(game.button("Help")).toBeFocused();
  await game.expectRow(0, "CR");
});

test("a dialog that is closed before its code arrives stays closed", async ({ game, page }) => {
  const release = await holdReplies(page, dialogCodeRoute);
  await game.open();
  await game.click("Settings");
  await page.keyboard.press("Escape");
  const arrived = page.waitForResponse(dialogCodeRoute);
  release();
  await arrived;
  await game.play("WORLD");
  await expect(game.dialogs).toHaveCount(0);
});

test("the sign of loading stays when slow code is followed by a slow reply", async ({ game, page }) => {
  await page.clock.install();
  const release = await holdReplies(page, dialogCodeRoute);
  await game.becomePlayer(await game.api.newPlayer());
  await game.open();
  await page.route("**/stats/languages?*", () => {});
  await game.click("Statistics");
  await page.clock.pauseAt(Date.now() + 60_000);
  await expect(game.dialog.getByRole("status")).toHaveText("Loading…");
  const standIn = await game.dialog.elementHandle();
  const asked = page.waitForRequest("**/stats/languages?*");
  release();
  await expect.poll(() => standIn.evaluate((dialog) => dialog.isConnected)).toBe(false);
  // Effects wait for a frame. This is shorter than the sign's own delay.
  await page.clock.runFor(100);
  await asked;
  await expect(game.dialog.getByRole("status")).toHaveText("Loading…");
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
    await game.click(name);
    await expect(game.dialog).toContainText(content);
    await game.closeDialogs();
  }
});

test("if the dialogs' code cannot be fetched, the page says so and the game goes on", async ({ game, page }) => {
  const reconnect = await disconnect(page, dialogCodeRoute);
  await game.open();
  await game.click("Help");
  await checkScreen(game.dialog.getByRole("alert").filter({ hasText: "could not be loaded" }));
  await game.closeDialogs();
  await game.play("WORLD");
  await game.type("CR");

  await game.click("Help");
  await expect(game.button("Reload")).toBeVisible();
  await reconnect();
  await Promise.all([page.waitForEvent("load"), game.click("Reload")]);
  await game.expectRow(1, "CR");
  await game.click("Help");
  await expect(game.dialog).toContainText(/repeated letters/i);
});

test("if the ending's code cannot be fetched, the page says how the game ended and offers to reload", async ({ game, page }) => {
  const reconnect = await disconnect(page, dialogCodeRoute);
  await game.open();
  await game.play("HELLO");
  await expect(game.message).toHaveText("You win!");
  await reconnect();
  await game.click("Reload");
  await expect(game.button("Play again")).toBeVisible();
});
