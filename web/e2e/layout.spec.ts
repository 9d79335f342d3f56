// The size of the board, the keys and the text, on screens of every shape and with the longest of contents.

import type { Locator, Page } from "@playwright/test";
import { widestName } from "../testing/client";
import { lists } from "../testing/word-lists";
import { contrast, luminances } from "./support/colour";
import { expect, test } from "./support/fixtures";
import { atSizes, boxOf, DESKTOP, expectRoomyTiles, expectToFit, expectToFitWidth, SIDEWAYS, smallPhone, UPRIGHT } from "./support/layout";
import { disconnect, holdReplies } from "./support/network";

const firstTile = (page: Page) => page.locator(".stage .fs-tile").first();
const fontSize = (locator: Locator) => locator.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 820, height: 1180 }, isMobile: true, hasTouch: true });

  test("the tiles and the keys grow, and leave little of the screen empty", async ({ game, page }) => {
    await game.open();
    await expectToFit(page);
    expect((await boxOf(firstTile(page))).width).toBeGreaterThan(85);
    const keyboard = await boxOf(page.locator(".fs-keyboard"));
    expect(keyboard.width).toBeGreaterThan(700);
    expect(keyboard.y + keyboard.height).toBeGreaterThan(1100);
  });
});

test.describe("on a small phone", () => {
  test.use(smallPhone);

  test("a daily in each language has roomy tiles, in play and at the ending", async ({ game, page }) => {
    for (const language of ["en", "es", "fr"]) {
      const daily = await game.visit(`/?language=${language}`);
      await expectToFit(page);
      await game.submit("ZZZZZ");
      await expect(game.message).not.toBeEmpty();
      await expectRoomyTiles(page);
      await game.press(...Array(5).fill("Backspace"));
      await game.win(daily);
      await expect(page.locator(".crowd")).toContainText("%");
      await expectRoomyTiles(page);
    }
  });

  test("so has a finished daily under a banner, and a challenge with the longest note", async ({ game, page }) => {
    const player = await game.api.newPlayer();
    const daily = await game.api.daily();
    await player.playPuzzle(daily, await game.api.secretOf(daily));
    await page.goto(`/#player=${player.token}`);
    await expect(page.locator(".banner")).toBeVisible();
    await expect(game.button("Share")).toBeVisible();
    await expectRoomyTiles(page);

    await game.openChallenge({ secret: "mnago", language: "fr", difficulty: "hard", hints: false }, widestName);
    await expect(page.locator(".challenge-note li")).toHaveCount(5);
    await expectRoomyTiles(page);
  });

  test("boards and keyboards of every size fit, in play and at the ending", async ({ page, gameOn }) => {
    const game = await gameOn({ flags: ["--allow-variants"], lists });
    for (const [language, secret, max_attempts, least] of [
      ["en", "word", 1, 32],
      ["long", "gravity", 6, 32],
      ["wide", "gravity", 6, 32],
      ["ru", "молоко", 8, 23],
      ["long", "planet", 10, 23],
      ["wide", "gravity", 10, 23],
    ] as const) {
      await game.open({ language, secret, word_length: secret.length, max_attempts });
      // Ten rows over five rows of keys have room only once the keys have gone.
      if (language !== "wide" || max_attempts < 10) await expectRoomyTiles(page, least);
      await game.play(secret);
      await expect(game.button("Play again")).toBeVisible();
      await expectRoomyTiles(page, least);
    }
  });

  test("a hint's longest captions fit, and so does its word beside a long refusal", async ({ page, gameOn }) => {
    const game = await gameOn({ lists: { rhymes: lists.rhymes } });
    for (const [secret, caption] of [["match", "Only rules letters out"], ["priya", "solver cannot know it"]]) {
      await game.open({ language: "rhymes", secret });
      if (secret === "match") await game.play("CATCH");
      await game.click("Hint");
      await expect(game.button(/^Try /)).toHaveAccessibleDescription(new RegExp(caption));
      await expectToFit(page);
    }

    await game.open({ language: "fr", secret: "tigre", difficulty: "ultra" });
    await game.play("CRANE");
    await game.submit("BRISE");
    await expect(game.message).toHaveText("La 2e lettre ne peut pas être un R");
    await game.click("Indice");
    await expect(game.button(/^Essayez /)).toBeVisible();
    await game.press("Enter");
    await expect(game.message).toHaveText("La 2e lettre ne peut pas être un R");
    await expect(game.button(/^Essayez /)).toBeVisible();
    await expectToFit(page);
  });

  test("translated dialogs and a long loss fit", async ({ page, gameOn }) => {
    const game = await gameOn({ flags: ["--allow-variants"] });
    for (const [language, tools, giveUp, loss] of [
      ["es", ["Ayuda", "Estadísticas", "Ajustes", "Menú"], "Rendirse", "¡Perdiste! GRAVITY"],
      ["fr", ["Aide", "Statistiques", "Réglages", "Menu"], "Abandonner", "Perdu ! GRAVITY"],
    ] as const) {
      await game.open({ language, secret: "gravity", word_length: 7, max_attempts: 10, difficulty: "hard" });
      for (const name of [...tools, giveUp]) {
        if (name !== giveUp) await game.closeDialogs();
        await game.click(name);
        await expectToFitWidth(page);
      }
      await game.click(giveUp);
      await expect(game.message).toHaveText(loss);
      await expectToFit(page);
    }
  });

  test("the styles leave each script's letters as they are", async ({ page, gameOn }) => {
    const game = await gameOn({ lists });
    for (const [language, secret, shown] of [["tr", "bilgi", "BİLGİ"], ["tiere", "größe", "GRÖßE"], ["ka", "სახლი", "სახლი"]]) {
      await game.visit(`/?language=${language}`);
      await game.press(...secret);
      // Unlike textContent, innerText shows what the styles have done to the letters.
      expect((await game.tiles(0).allInnerTexts()).join("")).toBe(shown);
    }
    await game.menu("Challenge a friend");
    await game.field("Your word").fill("წიგნი");
    await game.click("Create link");
    await expect(game.field("Link")).toBeVisible();
    await expect(game.dialog).toContainText("წიგნი");
    expect(await page.locator("body").innerText()).not.toMatch(/[\u1c90-\u1cbf]/);
  });
});

test.describe("on a first visit in French", () => {
  test.use({ firstVisit: true, locale: "fr-FR" });

  test("the card on how to play fits, and leaves the keyboard free", async ({ game, page }) => {
    const card = page.getByRole("region", { name: "Comment jouer" });
    const isCovered = (key: Element) => {
      const { x, y, width, height } = key.getBoundingClientRect();
      return !key.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    await game.visit();
    await atSizes(page, [UPRIGHT, SIDEWAYS], async () => {
      await expect(card).toBeInViewport({ ratio: 1 });
      expect(await card.evaluate((card) => card.scrollHeight - card.clientHeight)).toBe(0);
      for (const key of await page.locator("button[data-key]").all()) expect(await key.evaluate(isCovered)).toBe(false);
    });
  });
});

test("in landscape the keyboard is beside the board, and both keep clear of a notch", async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await game.open();
  const board = await boxOf(page.locator(".fs-board"));
  const keyboard = await boxOf(page.locator(".fs-keyboard"));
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
  for (const screen of [UPRIGHT, SIDEWAYS, { width: 390, height: 844 }, DESKTOP]) {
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

test("with a font of 150%, every dialog that has a drop-down list fits a small phone", async ({ page, gameOn }) => {
  const game = await gameOn({ flags: ["--allow-variants"] });
  await page.setViewportSize(UPRIGHT);
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await game.visit();
  await game.play("JUMPS");
  for (const buttons of [["Settings"], ["Menu", "Archive"], ["Menu", "Past games"], ["Menu", "Challenge a friend"], ["Menu", "Groups", "New group"]]) {
    await game.click(...buttons);
    await expect(game.dialog.getByRole("combobox").first()).toBeVisible();
    await expectToFitWidth(page, { mayScroll: true });
    await game.closeDialogs();
  }
});

test("on an ordinary phone every button is 44 px tall", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const tooShort = () => page.locator("button:visible").evaluateAll((all) => all.filter((button) => button.offsetHeight < 44).map((button) => button.outerHTML));
  const daily = await game.visit();
  await expect(page.locator("[data-tile]:visible")).toHaveCount(30);
  await expect(page.locator("button[data-key]:visible")).toHaveCount(28);
  expect(await tooShort()).toEqual([]);
  await game.win(daily);
  await expect(game.button("Results")).toBeVisible();
  expect(await tooShort()).toEqual([]);
  await game.openChallenge();
  await game.play("HELLO");
  await expect(page.locator(".ending").getByRole("textbox")).toBeVisible();
  expect(await tooShort()).toEqual([]);
});

test("the loading board can be seen, at the size of the board that follows, and on both an entered row looks unlike a typed one", async ({ game, page }) => {
  async function expectEnteredRow() {
    const rows = page.locator(".stage .fs-row");
    await expect(rows.filter({ hasText: /./ })).toHaveText(["JUMPS", "AB"]);
    await expect(rows.nth(0).locator(".fs-tile").first()).toHaveCSS("outline-style", "dashed");
    await expect(rows.nth(1).locator(".fs-tile").first()).toHaveCSS("outline-style", "none");
    await expect(game.scoredTiles).toHaveCount(0);
  }

  await disconnect(page);
  const release = await holdReplies(page, "**/puzzles/daily?*");
  await page.goto("/");
  await expect(page.locator(".stage .fs-tile")).toHaveCount(30);
  const [tile, ground] = await Promise.all([luminances(page.locator(".stage .fs-tile").last()), luminances(page.locator("body"))]);
  expect(contrast(tile.background, ground.background)).toBeGreaterThan(1.1);
  const loading = await boxOf(page.locator(".fs-board"));
  await game.press(..."jumps", "Enter", ..."ab");
  await expectEnteredRow();

  release();
  await expect(game.rows).toHaveCount(6);
  expect(await boxOf(page.locator(".fs-board"))).toEqual(loading);
  await expectEnteredRow();
});

test("the board and the buttons stay put while the ending loads", async ({ game, page }) => {
  async function places() {
    const found = [];
    const measure = async () => found.push(await Promise.all([page.locator(".fs-board"), game.message, game.button("Share")].map(boxOf)));
    await atSizes(page, [UPRIGHT, SIDEWAYS, { width: 390, height: 844 }], measure);
    return found;
  }

  const daily = await game.visit();
  const release = await holdReplies(page, "**/{results,definition,stats?*}");
  await game.win(daily);
  const before = await places();
  release();
  await expect(page.locator(".days")).toContainText("Streak 1");
  await expect(page.locator(".crowd")).toContainText("You beat");
  expect(await places()).toEqual(before);
});
