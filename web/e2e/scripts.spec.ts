// Letters and scripts that English does not have.

import type { Locator } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { expectToFitSmallPhone, smallPhone } from "./support/layout";
import { offerSharing } from "./support/sharing";
import { operatorFlags } from "./support/word-lists";

test.use(smallPhone);

/** Returns the letters of some tiles as they stand on the screen, from the right. */
const fromTheRight = (tiles: Locator) =>
  tiles.evaluateAll((all) =>
    all
      .sort((a, b) => b.getBoundingClientRect().x - a.getBoundingClientRect().x)
      .map((tile) => tile.textContent)
      .join(""),
  );

test.describe("œ", () => {
  test("is typed as two letters", async ({ game }) => {
    await game.open({ language: "fr", secret: "coeur" });
    await game.press(..."cœur", "Enter");
    await game.expectRow(0, "COEUR", "CCCCC");
  });

  test("gives its first letter to a row that has room for one", async ({ game }) => {
    await game.open({ language: "fr", secret: "coeur" });
    await game.press(..."radiŒ");
    await game.expectRow(0, "RADIO");
    await game.press("Backspace", "Backspace", "œ");
    await game.expectRow(0, "RADOE");
  });

  test("can be pasted", async ({ game }) => {
    await game.open({ language: "fr", secret: "coeur" });
    await game.paste(" sœur\n");
    await game.expectRow(0, "SOEUR", "");
  });

  test("can be in a challenge's word", async ({ game, page }) => {
    await game.visit("/?language=fr");
    await game.menu("Défier un ami");
    await game.field("Votre mot").fill("cœur");
    await game.button("Créer le lien").click();
    const link = await game.field("Lien").inputValue();
    await expect(game.dialog.last()).toContainText("COEUR");
    await game.loadPuzzle(() => page.goto(link));
    await game.play("COEUR");
    await game.expectRow(0, "COEUR", "CCCCC");
  });
});

test("Hebrew runs from the right on the board and the keys, in a hint, in the review and in a share", async ({ page, startServer }) => {
  const game = new GamePage(page, (await startServer(...(await operatorFlags("he")))).url);
  await game.open({ language: "he", secret: "מחברת" });
  await game.press(..."תלמיד", "Enter");
  await game.expectRow(0, "תלמיד", "PAPAA");
  expect(await fromTheRight(game.tiles(0))).toBe("תלמיד");
  expect(await fromTheRight(page.locator(".keys").first().locator("button"))).toMatch(/^אבגד/);

  await game.button("Hint").click();
  await game.button("Try מחברת").click();
  expect(await fromTheRight(game.tiles(1))).toBe("מחברת");
  await game.tap("Backspace", "ת", "Enter");
  await expect(game.message).toHaveText("You win!");
  await expectToFitSmallPhone(page);
  await expectAccessible(page);

  const taken = await offerSharing(page, { sheet: "works" });
  await game.button("Share").click();
  await expect.poll(() => taken[0]?.text).toBe(`Fivesix 2/6 (1 hint)\n\n\u200f🟨⬛🟨⬛⬛\u200f\n\u200f🟩🟩🟩🟩🟩\u200f\n\n${game.api}/`);

  await game.button("Review").click();
  const firstTurn = game.dialog.locator(".turns li").first().locator(".tile");
  await expect.poll(() => fromTheRight(firstTurn)).toBe("תלמיד");
});

test("Georgian keeps its usual letters on the board, the keys and a challenge", async ({ page, startServer }) => {
  const game = new GamePage(page, (await startServer(...(await operatorFlags("ka")))).url);
  await game.visit(`${game.api}/?language=ka`);
  await game.press(..."სახლი");
  await game.expectRow(0, "სახლი");
  await game.menu("Challenge a friend");
  await game.field("Your word").fill("წიგნი");
  await game.button("Create link").click();
  await expect(game.dialog.last()).toContainText("წიგნი");
  // Unlike textContent, innerText shows what the styles have done to the letters.
  expect(await page.locator("body").innerText()).not.toMatch(/[\u1c90-\u1cbf]/);
});
