// What has been typed or entered outlasts a switch of board, a closed tab and a lost connection.

import { daysAgo } from "./support/dates";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { disconnect, dropNextReply, goOffline, holdReplies } from "./support/network";

const expectOffline = (game: GamePage) => expect(game.message).toContainText("reach the server");

/** Closes the tab, and opens the front page in a new one. */
async function reopen(game: GamePage) {
  const later = await game.newTab();
  await game.page.close();
  await later.page.goto(later.api);
  return later;
}

async function giveUp(game: GamePage) {
  await game.menu("Give up");
  await game.button("Give up").click();
}

test("the daily and practice each keep their half-typed word, across a closed tab too", async ({ game }) => {
  await game.visit();
  await game.type("JUM");
  await game.load(() => game.button("Practice").click());
  await game.expectRow(0, "");
  await game.type("ZE");
  await game.button("Daily").click();
  await game.expectRow(0, "JUM");

  const later = await reopen(game);
  await later.expectRow(0, "JUM");
  await later.button("Practice").click();
  await later.expectRow(0, "ZE");
});

test("a word that is retrying is still entered after a look at the other board, and is played once", async ({ game, page }) => {
  const { id } = await game.practise();
  const reconnect = await goOffline(page);
  await game.submit("JUMPS");
  await expectOffline(game);
  await game.button("Daily").click();
  await game.expectRow(0, "");
  await game.button("Practice").click();
  await game.expectRow(0, "JUMPS", "");
  reconnect();
  await expect(game.scoredTiles).toHaveCount(5);
  expect(await game.storedGuesses(id)).toEqual(["JUMPS"]);
});

test("words left behind on one board are delivered while the player is on another", async ({ game, page }) => {
  const daily = await game.visit();
  const reconnect = await goOffline(page);
  await game.submit("JUMPS");
  await game.submit("ZESTS");
  await game.button("Practice").click();
  reconnect();
  await expect(game.rows).toHaveCount(6);
  const dailyGame = async () => game.token && (await game.client.games()).find(({ puzzle_id }) => puzzle_id === daily.id);
  await expect.poll(dailyGame).toMatchObject({ history: [{ guess: "JUMPS" }, { guess: "ZESTS" }] });
});

test("a closed tab's board opens without a connection, and its entered word is played when one returns", async ({ game, page }) => {
  await game.visit();
  await game.play("JUMPS");
  const reconnect = await goOffline(page);
  await game.submit("ZESTS");

  const later = await reopen(game);
  await expectOffline(later);
  await later.expectRow(0, "JUMPS");
  await later.expectRow(1, "ZESTS", "");
  reconnect();
  await expect(later.scoredTiles).toHaveCount(10);
  await expect(later.message).toBeEmpty();
});

test("with no copy of today's daily, the last game opens without a connection, and stays when one returns", async ({ game, page }) => {
  const { id } = await game.practise();
  await game.play("JUMPS");
  const reconnect = await goOffline(page);
  await page.context().clock.setFixedTime(Date.now() + 24 * 3_600_000);

  const later = await reopen(game);
  await later.expectRow(0, "JUMPS");
  await later.submit("ZESTS");
  reconnect();
  await expect.poll(() => later.token && later.storedGuesses(id)).toEqual(["JUMPS", "ZESTS"]);
});

test("keys typed while the first board loads outlast a reload", async ({ game, page }) => {
  const release = await holdReplies(page, "**/languages");
  await page.goto("/");
  await game.type("JUM");
  await page.reload();
  release();
  await game.expectRow(0, "JUM");
});

test("giving up without a connection says so, outlasts the tab, and is sent later", async ({ game, page }) => {
  await game.visit();
  await game.play("JUMPS");
  const reconnect = await goOffline(page);
  await giveUp(game);
  await expect(page.getByText("You gave up.")).toBeVisible();

  const later = await reopen(game);
  await expectOffline(later);
  reconnect();
  await expect(later.message).toContainText("You lost!");
});

test("giving up without a connection does not end a game that has since gone on elsewhere", async ({ game, page }) => {
  const id = await game.open();
  const reconnect = await disconnect(page, "**/games/**");
  await giveUp(game);
  await game.client.post(`/games/${id}/guesses`, { guess: "WORLD" });
  reconnect();
  await game.expectRow(0, "WORLD", "APACA");
  expect((await game.stored(id)).status).toBe("incomplete");
});

test("one dropped request at the start does not open an old game in place of today's daily", async ({ game, page }) => {
  await game.visit(`/?date=${daysAgo(5)}`);
  await game.play("JUMPS");
  const later = await game.newTab();
  await page.close();
  await dropNextReply(later.page, "**/languages");
  await later.visit();
  await later.expectRow(0, "", "");
  await expect(later.message).toBeEmpty();
});

test("a word entered on a daily that never loaded is delivered while the player is on another board", async ({ game, page }) => {
  await game.practise();
  await page.evaluate(() => localStorage.removeItem("fivesix.boards"));
  const reconnect = await goOffline(page);
  await game.button("Daily").click();
  await expect(game.button("Daily")).toHaveAttribute("aria-pressed", "true");
  await game.submit("JUMPS");
  await game.button("Practice").click();
  reconnect();
  await expect.poll(async () => (await game.client.games())[0]).toMatchObject({ kind: "daily", history: [{ guess: "JUMPS" }] });
});

test("a word entered for a new game that never loaded outlasts a reload", async ({ game, page }) => {
  await game.practise();
  await giveUp(game);
  await expect(game.button("Play again")).toBeVisible();
  const reconnect = await goOffline(page);
  await game.button("Play again").click();
  await game.submit("ZESTS");
  await page.reload();
  reconnect();
  await game.button("Play again").click();
  await expect(game.scoredTiles).toHaveText([..."ZESTS"]);
});

test("typing in a second tab does not erase a word that the first left unsent", async ({ game, page }) => {
  await game.visit();
  const other = await game.newTab();
  await other.visit();
  const reconnect = await goOffline(page);
  await game.submit("ZESTS");
  await page.close();
  await other.tap("A", "Backspace");
  reconnect();
  await other.returnToTab();
  await expect(other.scoredTiles).toHaveText([..."ZESTS"]);
});

test("the daily's ending leads back to an unfinished practice game", async ({ game }) => {
  await game.practise();
  await game.play("JUMPS");
  await game.win(await game.loadPuzzle(() => game.button("Daily").click()));
  await game.button("Practice game").click();
  await game.expectRow(0, "JUMPS");
});

test("the question about giving up closes if the board changes under it", async ({ game, page }) => {
  await game.visit();
  await game.menu("Give up");
  await page.clock.setFixedTime(Date.now() + 24 * 3_600_000);
  await game.returnToTab();
  await expect(game.dialog).toHaveCount(0);
});
