// What has been typed or entered outlasts a switch of board, a closed tab and a lost connection.

import { describe, expect, test } from "vitest";
import { api, beginPlaying, daysAgo, newBrowser, openGame, openPractice, visit } from "../../../testing/page";

const OFFLINE = "reach the server";

/** Closes the tab, and opens the front page in a new one. */
function reopen(page) {
  page.close();
  return page.newTab();
}

test("the daily and practice each keep their half-typed word, across a reload and a closed tab", async () => {
  const page = await visit();
  await page.type("jum");
  await page.reload();
  expect(page.board).toEqual(["JUM"]);
  await page.click("Practice");
  expect(page.board).toEqual([]);
  await page.type("ze");
  await page.click("Daily");
  expect(page.board).toEqual(["JUM"]);

  const later = await reopen(page);
  expect(later.board).toEqual(["JUM"]);
  await later.click("Practice");
  expect(later.board).toEqual(["ZE"]);
});

test("keys typed while the first board loads outlast a reload", async () => {
  const page = newBrowser();
  const release = page.network.holdReplies(/^GET \/languages/);
  await page.goto("/");
  await page.type("jum");
  await page.reload();
  await release();
  expect(page.board).toEqual(["JUM"]);
});

test("a word that is retrying is still entered after a look at the other board, and is played once", async () => {
  const page = await openPractice();
  const reconnect = page.network.disconnect();
  await page.submit("JUMPS");
  expect(page.message).toContain(OFFLINE);
  await page.click("Daily");
  expect(page.board).toEqual([]);
  await page.click("Practice");
  expect(page.board).toEqual(["JUMPS"]);
  await reconnect();
  expect(page.played).toEqual(["JUMPS"]);
  expect(await page.player.guessesIn(page.game.id)).toEqual(["JUMPS"]);
});

test("words left behind on one board are delivered while the player is on another", async () => {
  const page = await visit();
  const reconnect = page.network.disconnect();
  await page.type("jumps{Enter}zests{Enter}");
  await page.click("Practice");
  await reconnect();
  expect(page.board).toEqual([]);
  const daily = (await page.player.games()).find(({ puzzle_id }) => puzzle_id === page.puzzle.id);
  expect(daily.history).toMatchObject([{ guess: "JUMPS" }, { guess: "ZESTS" }]);
});

test("a word entered on a daily that never loaded is delivered while the player is on another board", async () => {
  const page = await openPractice();
  delete page.browser.localStorage["fivesix.boards"];
  const reconnect = page.network.disconnect();
  await page.click("Daily");
  expect(page.button("Daily")).toBePressed();
  await page.submit("JUMPS");
  await page.click("Practice");
  await reconnect();
  expect((await page.player.games())[0]).toMatchObject({ kind: "daily", history: [{ guess: "JUMPS" }] });
});

test("a word entered for a new game that never loaded outlasts a reload", async () => {
  const page = await openPractice();
  await page.giveUp();
  const reconnect = page.network.disconnect();
  await page.click("Play again");
  await page.submit("ZESTS");
  await page.reload();
  expect(page.text).toContain("ZESTS");
  await reconnect();
  expect(page.played).toEqual(["ZESTS"]);
});

test("words for a new game that never loaded are played in it, and not in a later one of another language", async () => {
  const page = await openPractice();
  await page.giveUp();
  const reconnect = page.network.disconnect();
  await page.click("Play again");
  await page.type("jumps{Enter}zests{Enter}");
  await page.click("Daily", "Settings");
  await page.select("Language", "fr");
  await page.reload();
  // The French text cannot be fetched either.
  await page.click("Practice");
  await reconnect();
  expect(page.board).toEqual([]);
  const played = (await page.player.games()).filter(({ history }) => history.length > 0);
  expect(played).toMatchObject([{ language: "en", history: [{ guess: "JUMPS" }, { guess: "ZESTS" }] }]);
});

test("practice returns to the game in which waiting words were played meanwhile", async () => {
  const page = await openPractice();
  await page.giveUp();
  const reconnect = page.network.disconnect();
  await page.click("Play again");
  await page.submit("JUMPS");
  await page.click("Daily");
  await reconnect();
  await page.click("Practice");
  expect(page.played).toEqual(["JUMPS"]);
});

test("a word that is refused on a board that the player has left is named, and is back in its row", async () => {
  const page = await beginPlaying();
  const reconnect = page.network.disconnect();
  await page.type("xxxxx{Enter}zests{Enter}");
  await page.click("Practice");
  await reconnect();
  expect(page.text).toContain("Not played: XXXXX, ZESTS");
  await page.click("Daily");
  expect(page.typed).toEqual(["XXXXX"]);
});

test("a new tab opens the practice game on which a word is waiting", async () => {
  const page = await openPractice();
  await page.play("JUMPS");
  const reconnect = page.network.disconnect();
  await page.submit("ZESTS");
  const later = await reopen(page);
  expect([later.played, later.typed]).toEqual([["JUMPS"], ["ZESTS"]]);
  await reconnect();
  expect(later.played).toEqual(["JUMPS", "ZESTS"]);
});

test("two tabs without a connection show one queue, which either delivers", async () => {
  const page = await openGame();
  const other = await page.newTab(page.url);
  const reconnect = page.network.disconnect();
  await page.type("crane{Enter}moist{Enter}wo");
  await other.type("rld{Enter}");
  expect([page.board, other.board]).toEqual(Array(2).fill(["CRANE", "MOIST", "WORLD"]));
  page.close();
  await reconnect();
  expect(other.played).toEqual(["CRANE", "MOIST", "WORLD"]);
});

test("reloading a tab with an abandoned practice game does not make that the one to resume", async () => {
  const page = await openPractice();
  const other = await page.newTab();
  await other.click("Practice");
  other.close();
  await page.choose("Hard");
  await page.play("JUMPS");
  await other.goto("/");
  await page.click("Daily", "Practice");
  expect(page.played).toEqual(["JUMPS"]);
});

test("a second Enter does not spend a word on rows that have only just appeared", async () => {
  const page = await openGame();
  await api.guess(page.game.id, "CRANE");
  await page.submit("WORLD");
  await page.wait(200);
  await page.type("{Enter}");
  expect([page.played, page.typed]).toEqual([["CRANE"], ["WORLD"]]);
  await page.wait(1000);
  await page.type("{Enter}");
  expect(page.played).toEqual(["CRANE", "WORLD"]);
});

test("a closed tab's board opens without a connection, and its entered word is played when one returns", async () => {
  const page = await beginPlaying();
  const reconnect = page.network.disconnect();
  await page.submit("ZESTS");

  const later = await reopen(page);
  expect(later.message).toContain(OFFLINE);
  expect([later.played, later.typed]).toEqual([["JUMPS"], ["ZESTS"]]);
  await reconnect();
  expect(later.played).toEqual(["JUMPS", "ZESTS"]);
  expect(later.message).toBe("");
});

test("with no copy of today's daily, the last game opens without a connection, and stays when one returns", async () => {
  const page = await openPractice();
  const { id } = page.game;
  await page.play("JUMPS");
  const reconnect = page.network.disconnect();
  await page.wait(24 * 3_600_000);

  const later = await reopen(page);
  await later.wait(1000);
  expect(later.played).toEqual(["JUMPS"]);
  await later.submit("ZESTS");
  await reconnect();
  expect(await later.player.guessesIn(id)).toEqual(["JUMPS", "ZESTS"]);
});

test("one dropped request at the start does not open an old game in place of today's daily", async () => {
  const page = await visit(`/?date=${daysAgo(5)}`);
  await page.play("JUMPS");
  page.network.loseReply(/^GET \/languages/);
  const later = await reopen(page);
  await later.wait(5000);
  expect(later.board).toEqual([]);
  expect(later.message).toBe("");
});

test("typing in a second tab does not erase a word that the first left unsent", async () => {
  const page = await visit();
  const other = await page.newTab();
  const reconnect = page.network.disconnect();
  await page.submit("ZESTS");
  page.close();
  await other.tap("A", "Backspace");
  await reconnect();
  await other.setVisibility("visible");
  expect(other.played).toEqual(["ZESTS"]);
});

describe("giving up without a connection", () => {
  test("says so, outlasts the tab, and is sent later", async () => {
    const page = await beginPlaying();
    const reconnect = page.network.disconnect();
    await page.giveUp();
    expect(page.text).toContain("You gave up.");

    const later = await reopen(page);
    expect(later.message).toContain(OFFLINE);
    await reconnect();
    expect(later.message).toContain("You lost!");
  });

  test("does not end a game that has since gone on elsewhere", async () => {
    const page = await openGame();
    const reconnect = page.network.disconnect();
    await page.giveUp();
    await api.guess(page.game.id, "WORLD");
    await reconnect();
    expect(page.board).toEqual(["WORLD APACA"]);
    expect(await api.get(`/games/${page.game.id}`)).toMatchObject({ status: "incomplete" });
  });
});
