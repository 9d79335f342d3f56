import type { Page } from "@playwright/test";
import { contrast, luminances, VISIONS } from "./support/colour";
import { expect, test } from "./support/fixtures";

const tileOf = (page: Page, state: string) => page.locator(`[data-tile][data-state=${state}]`).first();

for (const choices of [["Light"], ["Dark"], ["Light", "High contrast"], ["Dark", "High contrast"]]) {
  test(`the three results and an unused key differ in lightness for every kind of vision in ${choices.join(", ")}`, async ({ game, page }) => {
    await game.open();
    await game.choose(...choices);
    await game.play("WORLD");
    for (const [name, vision] of Object.entries(VISIONS)) {
      const parts = [tileOf(page, "correct"), tileOf(page, "present"), tileOf(page, "absent"), game.key("Q")];
      const seen = await Promise.all(parts.map((part) => luminances(part, vision)));
      const [correct, present, absent, unused] = seen.map(({ background }) => background);
      expect(contrast(correct, present), `correct and present, ${name}`).toBeGreaterThan(1.75);
      expect(contrast(correct, absent), `correct and absent, ${name}`).toBeGreaterThan(1.75);
      expect(contrast(present, absent), `present and absent, ${name}`).toBeGreaterThan(1.75);
      for (const used of [correct, present, absent]) expect(contrast(used, unused), `an unused key, ${name}`).toBeGreaterThan(1.4);
      for (const { text, background } of seen) expect(contrast(text, background), `a letter, ${name}`).toBeGreaterThan(4);
    }
  });
}

test("the styles need no light-dark(), which Safari lacks before 17.5, and a chosen theme still beats the system's", async ({ game, page }) => {
  const styles = page.waitForResponse(/\.css$/);
  await game.open();
  expect(await (await styles).text()).not.toContain("light-dark(");

  const isDark = async () => (await luminances(page.locator("body"))).background < 0.2;
  await game.choose("Dark");
  expect(await isDark()).toBe(true);
  await page.emulateMedia({ colorScheme: "dark" });
  await game.choose("Light");
  expect(await isDark()).toBe(false);
});

test("a plain stylesheet can replace the palette, but not the high contrast", async ({ game, page }) => {
  await page.route(/\.css$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()} :root { --correct: rgb(90, 0, 120) }` });
  });
  await game.open();
  await game.play("WORLD");
  await expect(tileOf(page, "correct")).toHaveCSS("background-color", "rgb(90, 0, 120)");
  await game.choose("High contrast");
  await expect(tileOf(page, "correct")).not.toHaveCSS("background-color", "rgb(90, 0, 120)");
});
