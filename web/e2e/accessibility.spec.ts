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

  test(`high-contrast states differ in greyscale in ${theme}`, async ({ game, page }) => {
    await game.choose(theme, "High contrast");
    await game.play("WORLD");
    const grey = async (state: string) =>
      (await luminances(page.locator(`[data-tile][data-state=${state}]`).first())).background;
    const [correct, present, absent] = await Promise.all([grey("correct"), grey("present"), grey("absent")]);
    expect(contrast(correct, present), "correct and present").toBeGreaterThan(1.5);
    expect(contrast(correct, absent), "correct and absent").toBeGreaterThan(1.5);
    expect(contrast(present, absent), "present and absent").toBeGreaterThan(1.5);
  });
}
