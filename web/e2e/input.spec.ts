// Real keys, clicks and taps, and where they leave the focus.

import type { Locator } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { smallPhone } from "./support/layout";

async function tabTo(target: Locator) {
  for (let presses = 0; presses < 40; presses++) {
    await target.page().keyboard.press("Tab");
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error("Tab never reaches the element");
}

test.beforeEach(({ game }) => game.open());

test("a letter with Ctrl, Alt or Cmd is not typed, and Enter after a click on a key submits without pressing that key", async ({ game, page }) => {
  for (const modifier of ["Control", "Alt", "Meta"]) await page.keyboard.press(`${modifier}+c`);
  await page.keyboard.press("Shift+W");
  await game.tap(..."ORLD");
  await page.keyboard.press("Enter");
  await game.expectRow(0, "WORLD", "APACA");
  await game.expectRow(1, "");
});

test("Enter presses a button that is reached with Tab, and does not send the row", async ({ game, page }) => {
  const sent = game.watchGuesses();
  await game.type("WOR");
  await tabTo(game.key("W"));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await game.expectRow(0, "WORWW");
  await expect(game.message).toBeEmpty();

  await game.button("Help").press("Enter");
  await expect(game.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(game.button("Help")).toBeFocused();
  expect(sent).toEqual([]);
});

test("Enter submits after a clicked dialog is left with Close or Escape", async ({ game, page }) => {
  for (const [row, word, close] of [[0, "WORLD", () => game.click("Close")], [1, "CRANE", () => game.closeDialogs()]] as const) {
    await game.click("Help");
    await close();
    await game.type(word);
    await page.keyboard.press("Enter");
    await expect(game.scoredTiles).toHaveCount(5 * (row + 1));
    await expect(game.dialogs).toHaveCount(0);
  }
});

test("a double click neither closes the dialog that it opens, nor presses the button that replaces the Enter key", async ({ game, page }) => {
  await game.button("Menu").dblclick();
  await expect(game.dialog).toBeVisible();
  await game.closeDialogs();

  await game.type("HELLO");
  await game.tap("Enter");
  await expect(game.message).toHaveText("You win!");
  await game.button("Review").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(game.dialogs).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(smallPhone);

  test("a double tap types twice and cannot zoom", async ({ game }) => {
    await game.key("L").tap();
    await game.key("L").tap();
    await game.expectRow(0, "LL");
    await expect(game.key("L")).toHaveCSS("touch-action", "manipulation");
  });

  test("two thumbs type in the order in which they land, whichever lifts first", async ({ game, page }) => {
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [s, l] = await Promise.all(
      [..."SL"].map(async (letter, id) => {
        const { x, y, width, height } = await game.key(letter).boundingBox();
        return { id, x: x + width / 2, y: y + height / 2 };
      }),
    );
    for (const lifted of [[s, l], [l, s]]) {
      await touch("touchStart", s);
      await touch("touchStart", s, l);
      for (const point of lifted) await touch("touchEnd", point);
    }
    await game.expectRow(0, "SLSL");
  });

  test("a tap in a gap types the nearer key, and one further along the row leaves blanks", async ({ game, page }) => {
    const { x, y, width, height } = await game.key("S").boundingBox();
    await page.touchscreen.tap(x + width + 1, y + height / 2);
    await game.rows.first().locator("[data-tile]").nth(3).tap();
    await page.touchscreen.tap(x - 1, y + height / 2);
    await game.expectRow(0, "S__S");
  });
});

test("Share copies to the clipboard when there is no share sheet", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "share"));
  await game.play("HELLO");
  await game.click("Share");
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`Fivesix 1/6\n\n🟩🟩🟩🟩🟩\n\n${game.url}/`);
});
