import type { Locator } from "@playwright/test";
import { expect, test } from "./support/fixtures";

async function tabTo(target: Locator) {
  for (let presses = 0; presses < 40; presses++) {
    await target.page().keyboard.press("Tab");
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error("Tab never reaches the element");
}

test.beforeEach(({ game }) => game.open());

test("a letter with Ctrl, Alt or Cmd is not typed", async ({ game, page }) => {
  for (const modifier of ["Control", "Alt", "Meta"]) await page.keyboard.press(`${modifier}+c`);
  await page.keyboard.press("Shift+B");
  await game.expectRow(0, "B");
});

test("Enter after clicking a key submits, and does not press that key", async ({ game, page }) => {
  await game.tap(..."WORLD");
  await page.keyboard.press("Enter");
  await game.expectRow(0, "WORLD", "APACA");
  await game.expectRow(1, "");
});

test("a key reached with Tab is pressed by Enter and by Space", async ({ game, page }) => {
  await tabTo(game.key("W"));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await game.expectRow(0, "WW");
  await expect(game.message).toBeEmpty();
});

test("a button reached with Tab is pressed by Enter, and the row is not sent", async ({ game, page }) => {
  const sent = game.watchGuesses();
  await game.type("WORLD");
  await tabTo(game.button("Help"));
  await page.keyboard.press("Enter");
  await expect(game.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(game.button("Help")).toBeFocused();
  expect(sent).toEqual([]);
});

for (const name of ["Help", "Settings", "Statistics", "Menu"]) {
  test(`typing does not reach the board behind ${name}`, async ({ game }) => {
    await game.play("WORLD");
    await game.type("CR");
    await game.button(name).click();
    await expect(game.dialog).toBeVisible();
    await game.page.keyboard.press("Backspace");
    await game.type("XYZ");
    await game.button("Close").click();
    await game.expectRow(1, "CR");
  });
}

for (const way of ["Close", "Escape"]) {
  test(`Enter submits after a clicked dialog is left with ${way}`, async ({ game, page }) => {
    await game.button("Help").click();
    await (way === "Close" ? game.button(way).click() : page.keyboard.press(way));
    await expect(game.dialog).toHaveCount(0);
    await game.submit("WORLD");
    await game.expectRow(0, "WORLD", "APACA");
    await expect(game.dialog).toHaveCount(0);
  });
}

test("Enter on a short row sends nothing", async ({ game }) => {
  const sent = game.watchGuesses();
  await game.submit("WOR");
  await expect(game.message).toHaveText("Not enough letters");
  await game.play("LD");
  expect(sent.map(({ guess }) => guess)).toEqual(["WORLD"]);
});

for (const [keyboardLayout, language, rows] of [
  ["usual", "fr", ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"]],
  ["qwerty", "fr", ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]],
  ["azerty", "es", ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBNÑ"]],
  ["alphabetical", "es", ["ABCDEFGHIJ", "KLMNÑOPQRS", "TUVWXYZ"]],
] as const) {
  test(`the ${keyboardLayout} layout arranges the letters of ${language}`, async ({ game, page }) => {
    await page.evaluate((settings) => localStorage.setItem("fivesix.settings", settings), JSON.stringify({ keyboardLayout }));
    await game.open({ language, secret: "tigre" });
    const lettersOf = (all: Element[]) => all.map((row) => [...row.querySelectorAll(".key:not(.wide)")].map((key) => key.textContent).join(""));
    expect(await page.locator(".keys").evaluateAll(lettersOf)).toEqual(rows);
    await game.tap(..."TIGRE", "Enter");
    await game.expectRow(0, "TIGRE", "CCCCC");
  });
}
