import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";

async function createLink(author: GamePage, word: string) {
  await author.visit();
  await author.menu("Challenge a friend");
  await author.field("Your word").fill(word);
  await author.button("Create link").click();
  await expect(author.field("Link")).not.toBeEditable();
  return author.field("Link").inputValue();
}

const ranking = (game: GamePage) => game.dialog.locator("tbody tr");

test("a friend plays a chosen word and is ranked, and its author is not", async ({ game, otherDevice: friend }) => {
  const link = await createLink(game, " Hello ");
  expect(link).toMatch(/\/\?puzzle=[\w-]+$/);
  expect(link).not.toMatch(/hello/i);

  const puzzle = await friend.loadPuzzle(() => friend.page.goto(link));
  await friend.play("WORLD", "HELLO");
  await friend.client.send("PATCH", "/players/me", { name: "<i>Second</i>" });
  await (await game.client.newPlayer("Third")).play({ puzzle_id: puzzle.id }, "CRANE", "MOIST", "HELLO");
  await (await game.client.newPlayer("First")).play({ puzzle_id: puzzle.id }, "HELLO");
  await game.loadPuzzle(() => game.page.goto(link));
  await game.play("HELLO");

  for (const viewer of [friend, game]) {
    await viewer.button("Results").click();
    await expect(ranking(viewer)).toContainText(["First", "<i>Second</i>", "Third"]);
    await expect(ranking(viewer)).toHaveCount(3);
    await expect(viewer.dialog).not.toContainText(/WORLD|CRANE|MOIST/);
  }
});

test("a drawn word is the same for both, and ranks its author", async ({ game, otherDevice: friend }) => {
  const link = await createLink(game, "");
  const puzzle = await game.loadPuzzle(() => game.button("Play").click());
  await game.win(puzzle, "JUMPS");
  await friend.loadPuzzle(() => friend.page.goto(link));
  await friend.win(puzzle);
  await game.button("Results").click();
  await expect(ranking(game)).toHaveCount(2);
});

test("a word that cannot be played is refused, and stays to be edited", async ({ game }) => {
  await game.visit();
  await game.menu("Challenge a friend");
  await game.field("Your word").fill("hel1o");
  await game.button("Create link").click();
  await expect(game.dialog.getByRole("alert")).toContainText(/letter|word/);
  await expect(game.field("Your word")).toHaveValue("hel1o");
  await expect(game.field("Link")).toHaveCount(0);
});

test("a link to an unknown puzzle offers a game", async ({ game, page }) => {
  await page.goto("/?puzzle=..%2Fhealthz");
  await game.load(() => game.button("Start new game").click());
  await game.play("JUMPS");
});
