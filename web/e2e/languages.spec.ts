import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { expectToFitSmallPhone, smallPhone } from "./support/layout";
import { holdReplies } from "./support/network";
import { operatorFlags } from "./support/word-lists";

test("without variants, Settings offers no choice of size", async ({ game, page }) => {
  await game.practise();
  await game.type("AB");
  await game.button("Settings").click();
  await expect(page.getByRole("combobox", { name: /Letters|Attempts/ })).toHaveCount(0);
  expect((await game.load(() => page.getByLabel("Language").selectOption("es"))).language).toBe("es");
  await expect(game.key("Ñ")).toBeVisible();
  await game.expectRow(0, "");
});

test("a chosen size is kept, and gives way in a language that lacks it", async ({ page, startServer }) => {
  const game = new GamePage(page, (await startServer(...(await operatorFlags("long")))).url);
  await game.practise();
  await game.button("Settings").click();
  const pick = (name: string, value: string) => game.load(() => page.getByRole("combobox", { name }).selectOption(value));
  await pick("Letters", "4");
  await pick("Attempts", "9");
  await expect(page.getByLabel("Any four letters")).toBeVisible();
  await game.load(() => page.reload());
  await game.button("Settings").click();
  expect(await pick("Language", "long")).toMatchObject({ word_length: 6, max_attempts: 9 });
  expect(await pick("Language", "fr")).toMatchObject({ word_length: 4, max_attempts: 9 });
});

test("saved choices that are no longer on offer fall back quietly", async ({ game, page }) => {
  const saved = JSON.stringify({ language: "gone", wordLength: 7, maxAttempts: 10 });
  await page.addInitScript((settings) => localStorage.setItem("fivesix.settings", settings), saved);
  expect(await game.visit()).toMatchObject({ language: "en", word_length: 5, max_attempts: 6 });
  await expect(game.message).toBeEmpty();
  const practice = await game.load(() => game.button("Practice").click());
  expect(practice).toMatchObject({ language: "en", word_length: 5, max_attempts: 6 });
  await expect(game.message).toBeEmpty();
});

test("a game whose language is not listed can still be won", async ({ game, page }) => {
  await page.route("**/languages", (route) => route.fulfill({ json: { languages: [], max_attempts: [6] } }));
  await game.open({ language: "es", secret: "señor" });
  await game.press(..."señor", "Enter");
  await game.expectRow(0, "SEÑOR", "CCCCC");
});

test("letters typed before the languages arrive are folded once they do", async ({ game, page }) => {
  const release = await holdReplies(page, "**/languages");
  await game.loadPuzzle(async () => {
    await page.goto("/");
    await expect(game.key("Q")).toBeVisible();
    await game.press(..."aфb");
    release();
  });
  await game.expectRow(0, "AB");
});

test("accents come composed, after a dead key or with AltGr", async ({ game }) => {
  await game.open({ language: "es", secret: "señor" });
  await game.press("Dead", "é", "Dead", "n", "n", { key: "ñ", ctrlKey: true }, { key: "ñ", ctrlKey: true, altKey: true }, "ü");
  await game.expectRow(0, "EÑNÑU");
});

for (const [language, secret, shown] of [
  ["ru", "книга", "КНИГА"],
  ["tr", "bilgi", "BİLGİ"],
  ["tr", "ılgın", "ILGIN"],
  ["de", "größe", "GRÖßE"],
] as const) {
  test(`an operator's ${secret} is played as ${shown} on either keyboard`, async ({ page, startServer }) => {
    const game = new GamePage(page, (await startServer(...(await operatorFlags(language)))).url);
    await game.open({ language, secret });
    await game.press(...secret, "Enter");
    await game.expectRow(0, shown, "CCCCC");
    expect((await game.tiles(0).allInnerTexts()).join("")).toBe(shown);
    await game.open({ language, secret });
    await game.tap(...shown, "Enter");
    await expect(game.message).toHaveText("You win!");
  });
}

test.describe("on a 320x568 phone", () => {
  test.use(smallPhone);

  for (const [language, secret, max_attempts] of [
    ["en", "word", 1],
    ["ru", "молоко", 8],
    ["wide", "gravity", 10],
  ] as const) {
    test(`a board of ${secret.length}x${max_attempts} in ${language} fits`, async ({ page, startServer }) => {
      const game = new GamePage(page, (await startServer(...(await operatorFlags("ru", "wide")))).url);
      await game.open({ language, secret, word_length: secret.length, max_attempts });
      await game.press(...secret, "Enter");
      await expect(game.scoredTiles).toHaveCount(secret.length);
      await expectToFitSmallPhone(page);
      expect((await game.tiles(0).first().boundingBox())?.height).toBeGreaterThan(22);
    });
  }
});
