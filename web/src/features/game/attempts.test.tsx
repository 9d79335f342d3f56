// An attempt is spent only on a word that the player saw, for the board that they saw.

import { beforeEach, describe, expect, test } from "vitest";
import { api, GUESS, newBrowser, openGame, wrongWords } from "../../../testing/page";

const BOARD_CHANGED = "The board has changed, so nothing was played";

describe("on a board that has moved on elsewhere", () => {
  test("a word is not played until Enter is pressed again", async () => {
    const page = await openGame();
    await page.play("CRANE", "MOIST");
    await api.guess(page.game.id, "JUMPY", "WORLD", "APPLE");
    await page.submit("FIGHT");
    expect(page.message).toBe(BOARD_CHANGED);
    expect(page.board.slice(4)).toEqual(["APPLE AAACP", "FIGHT"]);
    expect(await api.guessesIn(page.game.id)).toEqual(wrongWords.slice(0, 5));
    await page.wait(1000);
    await page.type("{Enter}");
    expect(page.message).toBe("You lost! HELLO");
  });

  test("a hint is not spent", async () => {
    const page = await openGame();
    await api.guess(page.game.id, "WORLD");
    await page.click("Hint");
    expect(page.board).toEqual(["WORLD APACA"]);
    expect(await api.get(`/games/${page.game.id}`)).toMatchObject({ hints_used: 0 });
  });

  test("a tab catches up when it returns to view, and keeps its letters", async () => {
    const page = await openGame();
    await page.type("he");
    await api.guess(page.game.id, "WORLD");
    await page.setVisibility("visible");
    expect(page.board).toEqual(["WORLD APACA", "HE"]);
  });

  test("the next guess shows the game's end", async () => {
    const page = await openGame();
    await api.resign(page.game.id);
    await page.submit("WORLD");
    expect(page.message).toBe("You lost! HELLO");
  });

  test("a word that was entered while it loaded is not played", async () => {
    const id = await api.play({ secret: "hello" }, "WORLD");
    const page = newBrowser();
    const release = page.network.holdReplies(/^GET \/games\//);
    await page.goto(`/?game=${id}`);
    await page.submit("CRANE");
    await release();
    expect(page.message).toBe(BOARD_CHANGED);
    expect(page.board).toEqual(["WORLD APACA", "CRANE"]);
    expect(await api.guessesIn(id)).toEqual(["WORLD"]);
  });
});

describe("while a word is on its way", () => {
  let page, release;
  beforeEach(async () => {
    page = await openGame();
    release = page.network.holdReplies(GUESS);
  });

  test("letters go into the next row", async () => {
    await page.type("world{Enter}hex{Backspace}");
    await release();
    expect(page.board).toEqual(["WORLD APACA", "HE"]);
  });

  test("words typed behind a winning one are dropped", async () => {
    await page.type("hello{Enter}crane{Enter}");
    await release();
    expect(page.message).toBe("You win!");
    expect(page.board).toEqual(["HELLO CCCCC"]);
    expect(await api.guessesIn(page.game.id)).toEqual(["HELLO"]);
  });

  test("words typed behind a refused one are named, and do not edit it", async () => {
    await page.type("worlz{Enter}crane{Enter}mo");
    await release();
    expect(page.message).toBe("Not valid word");
    expect(page.text).toContain("Not played: CRANE, MO");
    expect(page.board).toEqual(["WORLZ"]);
    expect(await api.guessesIn(page.game.id)).toEqual([]);
    await page.type("{Backspace}d");
    expect(page.text).toContain("Not played: CRANE, MO");
  });

  test("a second Enter costs nothing", async () => {
    await page.type("world{Enter}{Enter}");
    await release();
    expect(page.board).toEqual(["WORLD APACA"]);
    expect(page.message).toBe("");
    await page.play("CRANE");
    expect(await api.guessesIn(page.game.id)).toEqual(["WORLD", "CRANE"]);
  });

  test("Backspace says so, and the word is played once", async () => {
    await page.type("world{Enter}{Backspace}");
    expect(page.message).toBe("That word is already on its way");
    await page.submit("WORLD");
    await release();
    expect(page.board[0]).toBe("WORLD APACA");
    expect(page.message).toBe("You have already tried that word");
    expect(await api.guessesIn(page.game.id)).toEqual(["WORLD"]);
  });

  test("a reload costs nothing", async () => {
    await page.submit("WORLD");
    await page.reload();
    await release();
    expect(page.board).toEqual(["WORLD APACA"]);
    await page.play("CRANE");
    expect(await api.guessesIn(page.game.id)).toEqual(["WORLD", "CRANE"]);
  });
});

test("a word entered while a new game cannot be fetched shows, and typing it again does not play it twice", async () => {
  const page = await openGame();
  await page.play("HELLO");
  const reconnect = page.network.disconnect();
  await page.click("Play again");
  await page.submit("JUMPS");
  expect(page.textsAt("[data-status=entered]")).toEqual(["JUMPS"]);
  await page.submit("JUMPS");
  expect(page.message).toBe("You have already tried that word");
  await reconnect();
  expect([page.played, page.typed]).toEqual([["JUMPS"], ["JUMPS"]]);
  expect(await page.player.games()).toMatchObject([{ history: [{ guess: "JUMPS" }] }]);
});
