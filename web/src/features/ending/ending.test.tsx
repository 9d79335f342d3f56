// A test of a daily's crowd has a server of its own, because other tests play the shared server's daily.

import { within } from "@testing-library/dom";
import { beforeEach, describe, expect, test } from "vitest";
import { beginPlaying, like, openChallenge, openGame, startServer, textOf, visit, wrongWords } from "../../../testing/page";

const endingButtons = (page) => within(page.all(".ending")[0]).getAllByRole("button").map(textOf);

test("a daily ends with its word, how its players did, the streak and the time to the next word", async () => {
  const server = await startServer();
  const page = await visit("/", { server });
  const secret = await server.secretOf(page.puzzle);
  await (await server.newPlayer("Stranger")).playPuzzle(page.puzzle, secret);
  await page.play("JUMPS", secret);

  expect(page.textsAt(".meaning")).toEqual(like(secret));
  // The third player is the one who gave up to learn the word.
  expect(page.textsAt(".crowd p")).toEqual(["67% solved it You beat 50% of players"]);
  expect(page.textsAt(".days p")).toEqual(like(/^Streak 1$/, /^Best streak 1$/, /^Next word in \d\d:\d\d:\d\d$/));
  await page.click("Results");
  expect(page.dialog).toHaveAccessibleName("Results");
  expect(page.textsAt("dialog .figures div")).toEqual(["Played3", "Won67%", "Players beaten50%"]);
  expect(page.dialog).toHaveTextContent("Wins by attempts");
  expect(page.dialog).toHaveTextContent("You are compared");
  expect(page.dialog).not.toHaveTextContent("Stranger");
  expect(page.all("input, textarea")).toEqual([]);
});

test("a lost daily claims to have beaten nobody", async () => {
  const page = await visit("/", { server: await startServer() });
  await page.api.secretOf(page.puzzle);
  await page.play("JUMPS", "ZESTS", "JOLTS", "QUAYS", "WHIMS", "VEXES");
  expect(page.textsAt(".crowd p")).toEqual(["0% solved it 2 players"]);
  await page.click("Results");
  expect(page.textsAt("dialog .figures div").at(-1)).toBe("Players beaten–");
});

test("a daily's results count the player's own hint", async () => {
  const page = await beginPlaying();
  await page.click("Hint");
  await page.win("ZESTS");
  await page.click("Results");
  expect(page.dialog).toHaveTextContent("Yours: 3 + 1 hint.");
});

test("a challenge has no streak or countdown", async () => {
  const page = await openChallenge();
  await page.play(...wrongWords);
  expect(page.textsAt(".crowd p")).toEqual(["0% solved it 1 player"]);
  expect(page.textsAt(".ending")[0]).not.toMatch(/streak|next word/i);
});

test("practice has no results either", async () => {
  const page = await openGame();
  await page.play("HELLO");
  expect(endingButtons(page)).toEqual([expect.stringMatching(/^HELLO/), "Review", "Share", "Play again"]);
});

test("without a connection the ending claims nothing, and it fills in when the connection returns", async () => {
  const page = await visit();
  const reconnect = page.network.disconnect(/\/(results|definition|stats)/);
  await page.win();
  expect(page.textsAt(".crowd p")).toEqual(["The results could not be loaded"]);
  expect(page.textsAt(".meaning")).toEqual(like("Its meaning could not be loaded"));
  expect(page.textsAt(".days .figure")).toEqual(["Streak –", "Best streak –"]);
  await reconnect();
  expect(page.textsAt(".days .figure")).toEqual(["Streak 1", "Best streak 1"]);
  expect(page.textsAt(".ending")[0]).not.toContain("could not");
});

describe("Enter at the ending", () => {
  /** Longer than the page takes a second key to belong to the first. */
  const PAUSE_MS = 700;
  let page;
  beforeEach(async () => {
    page = await openChallenge();
    await page.play("HELLO");
    await page.wait(PAUSE_MS);
  });

  test("starts another game", async () => {
    await page.type("{Enter}");
    expect(page.board).toEqual([]);
  });

  test("does nothing if it is doubled, held, or ends a word typed ahead", async () => {
    await page.type("crane{Enter}{Enter>}");
    await page.wait(PAUSE_MS);
    page.window.dispatchEvent(new page.window.KeyboardEvent("keydown", { key: "Enter", repeat: true }));
    await page.wait(PAUSE_MS);
    expect(page.message).toBe("You win!");
  });

  test("presses the focused button instead", async () => {
    page.button("Review").focus();
    await page.type("{Enter}");
    expect(page.dialog).toHaveAccessibleName("Review");
    expect(page.message).toBe("You win!");
  });

  test("is left to the field for a name, as are the letters before it", async () => {
    await page.click(page.field("Add your name to the results"));
    await page.type("Ada");
    await page.wait(PAUSE_MS);
    await page.type("{Enter}");
    expect(page.text).toContain("Others now see you as Ada.");
    expect(await page.player.me()).toMatchObject({ name: "Ada" });
    expect(page.board).toEqual(["HELLO CCCCC"]);
  });
});
