import { colourName, contrast, luminances, VISIONS } from "./support/colour";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";

const tileOf = ({ page }: GamePage, state: string) => page.locator(`[data-tile][data-state=${state}]`).first();

// axe does not judge the contrast of a single letter.
async function expectLegibleLetters(game: GamePage) {
  for (const letter of [...(await game.tiles(0).all()), game.tiles(1).first(), ...[..."WOLQ"].map((name) => game.key(name))]) {
    const { text, background } = await luminances(letter);
    expect(contrast(text, background), String(letter)).toBeGreaterThanOrEqual(4.5);
  }
}

async function expectDistinctResults(game: GamePage) {
  const parts = [tileOf(game, "correct"), tileOf(game, "present"), tileOf(game, "absent"), game.key("Q")];
  for (const [name, vision] of Object.entries(VISIONS)) {
    const seen = await Promise.all(parts.map((part) => luminances(part, vision)));
    const [correct, present, absent, unused] = seen.map(({ background }) => background);
    expect(contrast(correct, present), `correct and present, ${name}`).toBeGreaterThan(1.75);
    expect(contrast(correct, absent), `correct and absent, ${name}`).toBeGreaterThan(1.75);
    expect(contrast(present, absent), `present and absent, ${name}`).toBeGreaterThan(1.75);
    for (const used of [correct, present, absent]) expect(contrast(used, unused), `an unused key, ${name}`).toBeGreaterThan(1.4);
    const ruledOut = await luminances(game.key("W"), vision);
    expect(contrast(ruledOut.background, unused), `a ruled-out key and an unused one, ${name}`).toBeGreaterThan(2.5);
    for (const { text, background } of seen) expect(contrast(text, background), `a letter, ${name}`).toBeGreaterThan(4);
  }
}

test("tiles and keys are green, yellow and grey", async ({ game }) => {
  const coloursOf = async (row: number) => Promise.all((await game.tiles(row).all()).map(colourName));
  await game.open();
  await game.play("WORLD");
  await expect.poll(() => coloursOf(0)).toEqual(["grey", "yellow", "grey", "green", "grey"]);
  await expect.poll(() => colourName(game.key("L"))).toBe("green");
  await game.play("HELLO");
  await expect.poll(() => coloursOf(1)).toEqual(Array(5).fill("green"));
});

test("in every theme, letters have a contrast of 4.5:1, and the results differ in lightness for every kind of vision", async ({ game }) => {
  await game.open();
  await game.play("WORLD");
  await game.type("A");
  // High contrast stays on once it is chosen.
  for (const choice of ["Light", "Dark", "High contrast", "Light"]) {
    await test.step(choice, async () => {
      await game.choose(choice);
      await expectLegibleLetters(game);
      await expectDistinctResults(game);
    });
  }
});

test("the theme follows the system until one is chosen, which a reload keeps, with no light-dark(), which Safari lacks before 17.5", async ({ game, page }) => {
  const isDark = async () => (await luminances(page.locator("body"))).background < 0.2;
  const styles = page.waitForResponse(/\.css$/);
  await game.open();
  expect(await (await styles).text()).not.toContain("light-dark(");
  expect(await isDark()).toBe(false);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(isDark).toBe(true);
  await game.choose("Light");
  await game.load(() => page.reload());
  expect(await isDark()).toBe(false);
  await page.emulateMedia({ colorScheme: "light" });
  await game.choose("Dark");
  expect(await isDark()).toBe(true);
});

test("a plain stylesheet can replace the palette, but not the high contrast", async ({ game, page }) => {
  await page.route(/\.css$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()} :root { --correct: rgb(90, 0, 120) }` });
  });
  await game.open();
  await game.play("WORLD");
  await expect(tileOf(game, "correct")).toHaveCSS("background-color", "rgb(90, 0, 120)");
  await game.choose("High contrast");
  await expect(tileOf(game, "correct")).not.toHaveCSS("background-color", "rgb(90, 0, 120)");
});
