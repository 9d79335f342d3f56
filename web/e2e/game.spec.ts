import { colourName } from "./support/colour";
import { expect, test } from "./support/fixtures";
import { wrongWords } from "./support/game-page";

let id: string;
test.beforeEach(async ({ game }) => {
  id = await game.open();
});

test("six rows and the keyboard's keys are shown", async ({ game, page }) => {
  await expect(game.rows.filter({ visible: true })).toHaveCount(6);
  await expect(page.locator("[data-tile]:visible")).toHaveText(Array<string>(30).fill(""));
  const keys = await page.locator("button[data-key]:visible").evaluateAll((all) => all.map((key) => key.dataset.key));
  expect(keys.sort()).toEqual([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ", "Enter", "Backspace"].sort());
  await expect(game.dialog).toHaveCount(0);
});

test("an on-screen letter goes into the current row", async ({ game }) => {
  await game.tap("Q");
  await game.expectRow(0, "Q", "");
});

test("a full word joins the guesses, with Enter or the on-screen key", async ({ game }) => {
  await game.submit("CRANE");
  await game.expectRow(0, "CRANE", "AAAAP");
  await game.tap(..."WORLD", "Enter");
  await game.expectRow(1, "WORLD", "APACA");
  expect(await game.storedGuesses(id)).toEqual(["CRANE", "WORLD"]);
});

test("a win shows its message", async ({ game }) => {
  await game.play("HELLO");
  await expect(game.message).toHaveText("You win!");
  await expect(game.dialog).toHaveCount(0);
});

test("six wrong guesses end the game and show the secret", async ({ game, page }) => {
  await game.play(...wrongWords);
  await expect(page.getByText("Game over", { exact: true })).toBeVisible();
  await expect(game.message).toHaveText("You lost! HELLO");
});

test("an unknown word is refused and stays to be edited", async ({ game }) => {
  await game.submit("WORLZ");
  await expect(game.message).toHaveText("Not valid word");
  await game.expectRow(0, "WORLZ", "");
  expect(await game.storedGuesses(id)).toEqual([]);
  await game.tap("Backspace", "D", "Enter");
  await game.expectRow(0, "WORLD", "APACA");
});

test("delete removes the last letter", async ({ game, page }) => {
  await game.type("ABC");
  await game.tap("Backspace");
  await game.expectRow(0, "AB");
  await page.keyboard.press("Backspace");
  await game.expectRow(0, "A");
});

test("a row takes no more than five letters", async ({ game, page }) => {
  await game.type("ABCDEFG");
  await game.expectRow(0, "ABCDE");
  await game.expectRow(1, "");
  await page.keyboard.press("Backspace");
  await game.expectRow(0, "ABCD");
});

test("input is blocked after a win", async ({ game, page }) => {
  await game.play("HELLO");
  await expect(game.message).toHaveText("You win!");
  const sent = game.watchGuesses();
  await page.keyboard.press("Backspace");
  await game.submit("CRANE");
  await game.expectRow(0, "HELLO", "CCCCC");
  await game.expectRow(1, "");
  await expect(game.message).toHaveText("You win!");
  expect(sent).toEqual([]);
});

test("input is blocked after a loss", async ({ game, page }) => {
  await game.play(...wrongWords);
  await expect(game.message).toHaveText("You lost! HELLO");
  const sent = game.watchGuesses();
  await page.keyboard.press("Backspace");
  await game.submit("HELLO");
  await expect(page.locator("[data-tile]")).toHaveText([...wrongWords.join("")]);
  await expect(game.message).toHaveText("You lost! HELLO");
  expect(sent).toEqual([]);
});

test("the message is empty after a valid, wrong word", async ({ game, page }) => {
  await game.submit("CRAN");
  await expect(game.message).not.toBeEmpty();
  await game.play("E");
  // Read once: a message that only fades after a while must not pass.
  expect(await page.textContent("[data-message]")).toBe("");
});

test("the physical keyboard fills the current row alone", async ({ game, page }) => {
  await page.keyboard.type("cR4a nE");
  await game.expectRow(0, "CRANE", "");
  await game.expectRow(1, "");
});

test("keys take the colours of what is known", async ({ game }) => {
  await game.play("WORLD");
  await expect(game.key("W")).toHaveAttribute("data-state", "absent");
  await expect(game.key("O")).toHaveAttribute("data-state", "present");
  await expect(game.key("L")).toHaveAttribute("data-state", "correct");
  await expect(game.key("H")).not.toHaveAttribute("data-state");
  await game.play("LINGO");
  await expect(game.key("O")).toHaveAttribute("data-state", "correct");
  await expect(game.key("L")).toHaveAttribute("data-state", "correct");
  await expect.poll(() => colourName(game.key("L"))).toBe("green");
});

test("guessing the secret turns five tiles green", async ({ game }) => {
  await game.play("HELLO");
  await game.expectRow(0, "HELLO", "CCCCC");
  for (const tile of await game.tiles(0).all()) await expect.poll(() => colourName(tile)).toBe("green");
});

test("HIGHT gives one green and four grey, and a misplaced letter is yellow", async ({ game }) => {
  await game.play("HIGHT", "CRANE");
  await game.expectRow(0, "HIGHT", "CAAAA");
  const colours = async () => Promise.all((await game.tiles(0).all()).map(colourName));
  await expect.poll(colours).toEqual(["green", "grey", "grey", "grey", "grey"]);
  await game.expectRow(1, "CRANE", "AAAAP");
  await expect.poll(() => colourName(game.tiles(1).last())).toBe("yellow");
});
