import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";

test.use({ firstVisit: true });

const card = (game: GamePage) => game.page.getByRole("region", { name: /How to play|Comment jouer/ });

test("a first visit shows how to play, once", async ({ game, page }) => {
  await game.visit();
  await expect(card(game)).toContainText("In the right place");
  await expectAccessible(page);
  await game.button("Got it").click();
  await expect(card(game)).toHaveCount(0);
  await game.visit();
  await expect(card(game)).toHaveCount(0);
});

for (const [way, type] of Object.entries({
  typed: (game: GamePage) => game.type("J"),
  tapped: (game: GamePage) => game.tap("J"),
})) {
  test(`the first letter that is ${way} counts, and sends the card away for good`, async ({ game }) => {
    await game.visit();
    await expect(card(game)).toBeVisible();
    await type(game);
    await game.expectRow(0, "J");
    await game.tap("Backspace");
    await game.expectRow(0, "");
    await expect(card(game)).toHaveCount(0);
  });
}

test("the card waits for an empty board", async ({ game, page }) => {
  const id = await game.client.play({ secret: "hello" }, "WORLD");
  await game.load(() => page.goto(`/?game=${id}`));
  await expect(card(game)).toHaveCount(0);
  await game.button("Daily").click();
  await expect(card(game)).toBeVisible();
});

test("someone who has played with an earlier release is not shown the card", async ({ game, page }) => {
  const { token } = await game.client.newPlayer();
  await page.addInitScript((token) => localStorage.setItem("fivesix.player", JSON.stringify({ token })), token);
  await game.visit();
  await expect(card(game)).toHaveCount(0);
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
]) {
  test.describe(`at ${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport, locale: "fr-FR" });

    test("the card fits, and leaves the keyboard free", async ({ game }) => {
      await game.visit();
      await expect(card(game)).toBeInViewport({ ratio: 1 });
      expect(await card(game).evaluate((card) => card.scrollHeight - card.clientHeight)).toBe(0);
      for (const key of await game.page.locator("button[data-key]").all()) await key.click({ trial: true });
    });
  });
}
