// The size of the board and the keys, on screens of every shape.

import type { Locator, Page } from "@playwright/test";
import { contrast, luminances } from "./support/colour";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { expectToFit } from "./support/layout";
import { disconnect } from "./support/network";
import { operatorFlags } from "./support/word-lists";

const smallScreens = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
];

const boxOf = (locator: Locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);
const firstTile = (page: Page) => page.locator(".stage .tile").first();
const fontSize = (locator: Locator) => locator.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

async function expectTilesOnSmallScreens(page: Page, least: number) {
  for (const screen of smallScreens) {
    await page.setViewportSize(screen);
    await expectToFit(page, screen);
    expect((await boxOf(firstTile(page))).width, `a tile at ${screen.width}x${screen.height}`).toBeGreaterThanOrEqual(least);
  }
}

for (const language of ["en", "es", "fr"]) {
  test(`a daily in ${language} has tiles of 32 px and nothing cut off, in play and at the ending`, async ({ game, page }) => {
    const daily = await game.visit(`/?language=${language}`);
    await game.submit("ZZZZZ");
    await expect(game.message).not.toBeEmpty();
    await expectTilesOnSmallScreens(page, 32);
    await game.press(...Array(5).fill("Backspace"));
    await game.play(await game.client.secretOf(daily));
    await expect(page.locator(".ending").getByRole("button", { name: /Results|Resultados|Résultats/ })).toBeVisible();
    await expectTilesOnSmallScreens(page, 32);
  });
}

test("a challenge has tiles of 32 px beside its note, in play and at the ending", async ({ game, page }) => {
  await game.openChallenge();
  await expectTilesOnSmallScreens(page, 32);
  await game.play("HELLO");
  await expect(page.locator(".ending").getByRole("textbox")).toBeVisible();
  await expectTilesOnSmallScreens(page, 32);
});

test("a player who arrives on a new device, to a banner and a finished daily, sees all of it", async ({ game, otherDevice }) => {
  await game.win(await game.visit());
  await otherDevice.page.goto(`${game.api}/#player=${game.token}`);
  await expect(otherDevice.page.locator(".banner")).toBeVisible();
  await expect(otherDevice.button("Share")).toBeVisible();
  await expectTilesOnSmallScreens(otherDevice.page, 32);
});

for (const [size, options, least] of [
  ["seven letters", { language: "long", secret: "gravity" }, 32],
  ["ten rows", { language: "long", secret: "planet", max_attempts: 10 }, 23],
  ["five rows of keys", { language: "wide", secret: "gravity" }, 32],
] as const) {
  test(`${size} fit on a small screen with tiles of ${least} px`, async ({ page, startServer }) => {
    const game = new GamePage(page, (await startServer(...(await operatorFlags("long", "wide")))).url);
    await game.open(options);
    await expectTilesOnSmallScreens(page, least);
    await game.play(options.secret);
    await expect(game.button("Play again")).toBeVisible();
    await expectTilesOnSmallScreens(page, least);
  });
}

test("in landscape the keyboard is beside the board, and both keep clear of a notch", async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await game.open();
  const board = await boxOf(page.locator(".board"));
  const keyboard = await boxOf(page.locator(".keyboard"));
  expect(keyboard.left).toBeGreaterThanOrEqual(board.right);
  expect(keyboard.right).toBeLessThanOrEqual(844 - 47);
  expect(board.bottom).toBeLessThanOrEqual(390 - 21);
  expect((await boxOf(page.locator(".header"))).left).toBeGreaterThanOrEqual(47);
});

test("zooming in never makes a letter smaller", async ({ game, page }) => {
  await game.open();
  for (const [width, height] of [[1280, 720], [1440, 900], [390, 844], [844, 390]]) {
    let before = [0, 0];
    for (const zoom of [1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3]) {
      // Zooming gives the page a smaller viewport, and draws each of its pixels larger.
      await page.setViewportSize({ width: Math.round(width / zoom), height: Math.round(height / zoom) });
      const sizes = [zoom * (await fontSize(firstTile(page))), zoom * (await fontSize(game.key("Q")))];
      // The allowance is for the viewport's rounding.
      sizes.forEach((size, index) => expect(size, `${width}x${height} at ${zoom}`).toBeGreaterThan(before[index] * 0.99));
      before = sizes;
    }
  }
});

test("a larger font never makes a letter smaller", async ({ game, page }) => {
  const devTools = await page.context().newCDPSession(page);
  await game.open();
  for (const screen of [...smallScreens, { width: 390, height: 844 }, { width: 1280, height: 720 }]) {
    await page.setViewportSize(screen);
    let before = 0;
    for (const standard of [16, 20, 24, 32]) {
      await devTools.send("Page.setFontSizes", { fontSizes: { standard } });
      await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
      const size = await fontSize(firstTile(page));
      expect(size, `${screen.width}x${screen.height} with a font of ${standard} px`).toBeGreaterThanOrEqual(before);
      before = size;
    }
  }
});

test("on an ordinary phone every button is 44 px tall", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const tooShort = () =>
    page.locator("button:visible").evaluateAll((all) => all.filter((button) => button.offsetHeight < 44).map((button) => button.outerHTML));
  const daily = await game.visit();
  expect(await tooShort()).toEqual([]);
  await game.win(daily);
  await expect(page.locator(".ending").getByRole("button", { name: /Results/ })).toBeVisible();
  expect(await tooShort()).toEqual([]);
  await game.openChallenge();
  await game.play("HELLO");
  await expect(page.locator(".ending").getByRole("textbox")).toBeVisible();
  expect(await tooShort()).toEqual([]);
});

test("the loading board has tiles that can be seen, at the size of the board that follows", async ({ game, page }) => {
  const reconnect = await disconnect(page, "**/puzzles/daily?*");
  await page.goto("/");
  await expect(page.locator(".stage .tile")).toHaveCount(30);
  const [tile, ground] = await Promise.all([luminances(firstTile(page)), luminances(page.locator("body"))]);
  expect(contrast(tile.background, ground.background)).toBeGreaterThan(1.1);
  const loading = await boxOf(page.locator(".board"));
  reconnect();
  await expect(game.rows).toHaveCount(6);
  expect(await boxOf(page.locator(".board"))).toEqual(loading);
});
