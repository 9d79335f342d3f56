// Settings says only what is so of the board.

import { expect, test } from "./support/fixtures";

for (const [choice, rules] of [
  ["Hard", { difficulty: "hard" }],
  ["Any five letters", { dictionary: false }],
] as const) {
  test(`"${choice}", chosen on the daily, reaches a practice game that is waiting empty`, async ({ game }) => {
    await game.practise();
    await game.loadPuzzle(() => game.button("Daily").click());
    await game.choose(choice);
    await game.button("Practice").click();
    await game.play("JUMPS");
    expect((await game.client.games())[0]).toMatchObject({ ...rules, history: [{ guess: "JUMPS" }] });
  });
}

test("a game that has been played in is said to keep its difficulty", async ({ game }) => {
  await game.practise();
  await game.play("JUMPS");
  await game.choose("Hard");
  await game.button("Settings").click();
  await expect(game.dialog).toContainText("The game on the board stays Normal.");
});

test("the choices that the daily ignores say so", async ({ game }) => {
  await game.visit();
  await game.button("Settings").click();
  await expect(game.dialog.locator("section", { hasText: "Any five letters" })).toContainText("They do not apply to the daily.");
});

test("a refused word does not fix the daily's difficulty", async ({ game, page }) => {
  await game.visit();
  await game.submit("JUMPZ");
  await expect(game.message).toHaveText("Not valid word");
  await game.choose("Hard");
  await page.keyboard.press("Backspace");
  await game.play("S");
  expect(await game.client.games()).toMatchObject([{ difficulty: "hard", history: [{ guess: "JUMPS" }] }]);
});

test("two tabs share their settings, and neither undoes the other's", async ({ game, page }) => {
  await game.visit();
  const other = await game.newTab();
  await other.visit();
  await other.choose("Dark", "Hard");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await game.choose("High contrast");
  await other.page.reload();
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(other.page.locator("html")).toHaveAttribute("data-contrast", "high");
  await game.play("JUMPS");
  expect(await game.client.games()).toMatchObject([{ difficulty: "hard" }]);
});
