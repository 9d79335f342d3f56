// An attempt is spent only on a word that the player saw, for the board that they saw.

import { expect, test } from "./support/fixtures";
import { GamePage, wrongWords } from "./support/game-page";
import { goOffline, holdReplies } from "./support/network";

const BOARD_CHANGED = "The board has changed, so nothing was played";

async function playElsewhere(game: GamePage, id: string, ...words: string[]) {
  for (const guess of words) await game.client.post(`/games/${id}/guesses`, { guess });
}

test("a word entered on a board that has moved on elsewhere is not played until Enter is pressed again", async ({ game, page }) => {
  const id = await game.open();
  await game.play("CRANE", "MOIST");
  await playElsewhere(game, id, "JUMPY", "WORLD", "APPLE");
  await game.submit("FIGHT");
  await expect(game.message).toHaveText(BOARD_CHANGED);
  await game.expectRow(4, "APPLE", "AAACP");
  await game.expectRow(5, "FIGHT", "");
  expect(await game.storedGuesses(id)).toEqual(wrongWords.slice(0, 5));

  await page.keyboard.press("Enter");
  await expect(game.message).toHaveText("You lost! HELLO");
});

test("a hint is not spent on a board that has moved on elsewhere", async ({ game }) => {
  const id = await game.open();
  await playElsewhere(game, id, "WORLD");
  await game.button("Hint").click();
  await game.expectRow(0, "WORLD", "APACA");
  expect(await game.stored(id)).toMatchObject({ hints_used: 0 });
});

test("a tab catches up when it returns to view, and keeps its letters", async ({ game }) => {
  const id = await game.open();
  await game.type("HE");
  await playElsewhere(game, id, "WORLD");
  await game.returnToTab();
  await game.expectRow(0, "WORLD", "APACA");
  await game.expectRow(1, "HE", "");
});

test("a daily that another tab has begun shows on return", async ({ game }) => {
  await game.visit();
  const other = await game.newTab();
  await other.visit();
  await other.play("JUMPS");
  await game.returnToTab();
  await game.expectRow(0, "JUMPS");
});

test("a word entered while a new game cannot be fetched shows, and typing it again does not play it twice", async ({ game, page }) => {
  await game.open();
  await game.play("HELLO");
  const reconnect = await goOffline(page);
  await game.button("Play again").click();
  await game.submit("JUMPS");
  await expect(page.locator(".board")).toHaveText("JUMPS");
  await game.submit("JUMPS");
  await expect(game.message).toHaveText("You have already tried that word");
  reconnect();
  await expect(game.scoredTiles).toHaveCount(5);
  await game.expectRow(1, "JUMPS", "");
  expect(await game.client.games()).toMatchObject([{ history: [{ guess: "JUMPS" }] }]);
});

test("a word entered while the board loads is not played if the board turns out to have rows", async ({ game, page }) => {
  const id = await game.client.play({ secret: "hello" }, "WORLD");
  const release = await holdReplies(page, "**/games/*");
  await page.goto(`/?game=${id}`);
  await game.submit("CRANE");
  release();
  await expect(game.message).toHaveText(BOARD_CHANGED);
  await game.expectRow(1, "CRANE", "");
  expect(await game.storedGuesses(id)).toEqual(["WORLD"]);
});

test("Backspace on a word that is on its way says so, and the word is played once", async ({ game, page }) => {
  const id = await game.open();
  const release = await holdReplies(page);
  await game.submit("WORLD");
  await page.keyboard.press("Backspace");
  await expect(game.message).toHaveText("That word is already on its way");
  await game.submit("WORLD");
  release();
  await game.expectRow(0, "WORLD", "APACA");
  await expect(game.message).toHaveText("You have already tried that word");
  expect(await game.storedGuesses(id)).toEqual(["WORLD"]);
});

test("a word that is on the board is refused without asking the server", async ({ game }) => {
  await game.open();
  await game.play("WORLD", "CRANE");
  const sent = game.watchGuesses();
  await game.submit("WORLD");
  await expect(game.message).toHaveText("You have already tried that word");
  await game.expectRow(2, "WORLD", "");
  expect(sent).toEqual([]);
});

test("words typed behind a refused one are named, and do not edit it", async ({ game, page }) => {
  const id = await game.open();
  const release = await holdReplies(page);
  await game.submit("WORLZ");
  await game.submit("CRANE");
  await game.type("MO");
  release();
  await expect(game.message).toHaveText("Not valid word");
  await expect(page.getByText("Not played: CRANE, MO")).toBeVisible();
  await game.expectRow(0, "WORLZ", "");
  expect(await game.storedGuesses(id)).toEqual([]);
});
