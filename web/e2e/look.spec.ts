import type { Page } from "@playwright/test";
import { luminances } from "./support/colour";
import { expect, test } from "./support/fixtures";
import { expectNoSidewaysScrolling, expectToFitSmallPhone, smallPhone } from "./support/layout";
import { disconnect } from "./support/network";
import { longScreens, screens } from "./support/screens";

test.describe("on a 320x568 phone", () => {
  test.use(smallPhone);

  for (const [name, reach] of Object.entries(screens)) {
    test(`${name} fits without scrolling`, async ({ game, page }) => {
      await game.open();
      await reach(game);
      await expectToFitSmallPhone(page);
    });
  }

  for (const [name, reach] of Object.entries(longScreens)) {
    test(`${name} fits without scrolling sideways`, async ({ game, page }) => {
      await game.open();
      await reach(game);
      await expectNoSidewaysScrolling(page);
    });
  }

  test("a double tap types twice and cannot zoom", async ({ game }) => {
    await game.open();
    await game.key("L").tap();
    await game.key("L").tap();
    await game.expectRow(0, "LL");
    await expect(game.key("L")).toHaveCSS("touch-action", "manipulation");
  });
});

test("the theme follows the system until one is chosen, which a reload keeps", async ({ game, page }) => {
  const isDark = async () => (await luminances(page.locator("body"))).background < 0.2;
  await game.open();
  expect(await isDark()).toBe(false);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(isDark).toBe(true);
  await game.choose("Light");
  await game.load(() => page.reload());
  expect(await isDark()).toBe(false);
});

for (const [board, route] of [["a game", "**/guesses"], ["the loading board", "**/puzzles/daily?*"]]) {
  test(`an entered row of ${board} looks unlike a typed one, and has no colours`, async ({ game, page }) => {
    await disconnect(page, route);
    await page.goto("/");
    await expect(page.locator(".stage .tile")).toHaveCount(30);
    await game.submit("JUMPS");
    await game.type("AB");
    const rows = page.locator(".stage .row");
    await expect(rows.filter({ hasText: /./ })).toHaveText(["JUMPS", "AB"]);
    await expect(rows.nth(0).locator(".tile").first()).toHaveCSS("outline-style", "dashed");
    await expect(rows.nth(1).locator(".tile").first()).toHaveCSS("outline-style", "none");
    await expect(game.scoredTiles).toHaveCount(0);
  });
}

/** Returns a list that gains the name of each animation as it starts. */
async function watchAnimations(page: Page) {
  const names: string[] = [];
  page.on("console", (message) => message.type() === "debug" && names.push(message.text()));
  await page.addInitScript(() => addEventListener("animationstart", (event) => console.debug(event.animationName)));
  return names;
}

test("tiles flip and a refused row shakes", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const animations = await watchAnimations(page);
  await game.open();
  await game.play("WORLD");
  await expect.poll(() => animations.join()).toContain("flip");
  await game.submit("ZZZZZ");
  await expect.poll(() => animations.join()).toContain("shake");
});

test("nothing moves under reduced motion", async ({ game, page }) => {
  const animations = await watchAnimations(page);
  await game.open();
  await game.play("WORLD");
  await game.submit("HELL");
  await expect(game.message).toHaveText("Not enough letters");
  await game.play("O");
  await game.button("Help").click();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(animations).toEqual([]);
});
