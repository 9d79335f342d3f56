import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { contrast, luminances } from "./support/colour";
import { expect, test } from "./support/fixtures";
import { longScreens, screens } from "./support/screens";

test.beforeEach(({ game }) => game.open());

for (const [name, reach] of Object.entries({ ...screens, ...longScreens })) {
  test(`axe finds nothing wrong with ${name}, light or dark`, async ({ game, page }) => {
    await reach(game);
    await expectAccessible(page);
  });
}

test("each scored row is announced", async ({ game, page }) => {
  const live = page.locator("[aria-live=polite], [aria-live=assertive], [role=status], [role=alert], [role=log]");
  await game.play("WORLD");
  await expect(live.filter({ hasText: /W\W+(absent|not in).*O\W+(present|in the|wrong).*L\W+correct/ })).toHaveCount(1);
  await game.play("HOUSE");
  await expect(live.filter({ hasText: /H\W+correct/ })).toHaveCount(1);
});

/** Returns a list that gains whatever is added to a live region, which is what a screen reader says. */
async function listen(page: Page) {
  const heard: string[] = [];
  await page.exposeFunction("hear", (words: string) => heard.push(words));
  await page.evaluate(() => {
    const observer = new MutationObserver((changes) => {
      const added = changes.flatMap((change) => (change.type === "characterData" ? [change.target] : [...change.addedNodes]));
      for (const { textContent } of added) if (textContent) Reflect.get(window, "hear")(textContent);
    });
    for (const region of document.querySelectorAll("[aria-live], [role=status]")) {
      observer.observe(region, { subtree: true, childList: true, characterData: true });
    }
  });
  return heard;
}

test("typed and deleted letters are announced, even when one repeats", async ({ game, page }) => {
  const heard = await listen(page);
  await game.tap("A", "L", "L", "Backspace", "Backspace");
  await expect.poll(() => heard).toEqual(["A", "L", "L", "L deleted", "L deleted"]);
});

test("a refusal is announced each time", async ({ game, page }) => {
  await game.type("AB");
  const heard = await listen(page);
  await game.tap("Enter", "Enter");
  await expect.poll(() => heard).toEqual(["Not enough letters", "Not enough letters"]);
});

test("keys are labelled, with what is known of them", async ({ game }) => {
  await game.play("WORLD");
  await expect(game.key("Enter")).toHaveAccessibleName(/enter/i);
  await expect(game.key("Backspace")).toHaveAccessibleName(/backspace|delete/i);
  await expect(game.key("Q")).toHaveAccessibleName("Q");
  await expect(game.key("L")).toHaveAccessibleName(/^L\W+correct/);
  await expect(game.key("O")).toHaveAccessibleName(/^O\W+(present|in the|wrong)/);
  await expect(game.key("W")).toHaveAccessibleName(/^W\W+(absent|not in)/);
});

// axe does not judge the contrast of a single letter.
for (const theme of ["Light", "Dark"]) {
  for (const choices of [[theme], [theme, "High contrast"]]) {
    test(`letters have a contrast of 4.5:1 in ${choices.join(", ")}`, async ({ game }) => {
      await game.choose(...choices);
      await game.play("WORLD");
      await game.type("A");
      const keys = [..."WOLQ"].map((name) => game.key(name));
      for (const letter of [...(await game.tiles(0).all()), game.tiles(1).first(), ...keys]) {
        const { text, background } = await luminances(letter);
        expect(contrast(text, background), String(letter)).toBeGreaterThanOrEqual(4.5);
      }
    });
  }
}
