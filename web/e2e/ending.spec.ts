import type { Page } from "@playwright/test";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { GamePage, wrongWords } from "./support/game-page";
import { smallPhone } from "./support/layout";
import { disconnect, holdReplies } from "./support/network";

const endingRoutes = "**/{results,definition,stats?*}";
const ending = (page: Page) => page.locator(".ending");

/** Waits for longer than the page takes a second key to belong to the first. */
const pause = (page: Page) => page.waitForTimeout(700);

/** Stops the tiles as they begin to turn, and returns a function that lets them finish. */
async function holdTiles(page: Page) {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  return () => devTools.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

test("the message, the keys' colours and the ending wait for the tiles to turn", async ({ game, page }) => {
  await game.open();
  const letTurn = await holdTiles(page);
  await game.play("HELLO");
  await pause(page);
  await page.keyboard.press("Enter");
  await expect(game.key("H")).toHaveAttribute("data-state", "correct");
  await expect(game.key("H")).not.toHaveClass(/correct/);
  await expect(game.message).toBeEmpty();
  await expect(ending(page)).toBeHidden();

  await letTurn();
  await expect(game.message).toHaveText("You win!");
  await expect(game.button("Play again")).toBeVisible();
  await expect(game.key("H")).toHaveClass(/correct/);
  await expect(game.key("H")).toBeHidden();
  await game.expectRow(0, "HELLO", "CCCCC");
});

test("a game that was over when it loaded shows its ending without a wait", async ({ game, page }) => {
  const id = await game.client.play({ secret: "hello" }, "HELLO");
  await holdTiles(page);
  await page.goto(`/?game=${id}`);
  await expect(game.message).toHaveText("You win!");
});

test("a game that was given up says so", async ({ game, page }) => {
  const id = await game.open();
  await game.client.post(`/games/${id}/resign`);
  await page.reload();
  await expect(page.locator(".status").getByRole("status")).toHaveText("You lost! HELLOYou gave up");
});

test("a daily ends with its word, how its players did, the streak and the time to the next word", async ({ game, page, startServer }) => {
  const server = await startServer();
  const stranger = await new Client(page.request, server.url).newPlayer("Stranger");
  const daily = await game.visit(server.url);
  const secret = await stranger.secretOf(daily);
  await stranger.play({ puzzle_id: daily.id }, secret);
  await game.play("JUMPS", secret);

  await expect(page.locator(".meaning")).toContainText(secret);
  // The third player is the one who gave up to learn the word.
  await expect(page.locator(".crowd p")).toHaveText("67% solved it You beat 50% of players");
  await expect(page.locator(".days p")).toHaveText(["Streak 1", "Best streak 1", /^Next word in \d\d:\d\d:\d\d$/]);
  await page.locator(".crowd").click();
  await expect(game.dialog).toHaveAccessibleName("Results");
  await expect(game.dialog.locator(".figures div")).toHaveText(["Played3", "Won67%", "Players beaten50%"]);
  await expect(game.dialog.getByText("Wins by attempts")).toBeVisible();
  await expect(game.dialog).not.toContainText("Stranger");
  await expect(page.getByRole("textbox", { includeHidden: true })).toHaveCount(0);
});

test("a lost daily claims to have beaten nobody", async ({ page, startServer }) => {
  const game = new GamePage(page, (await startServer()).url);
  await game.client.secretOf(await game.visit());
  await game.play("JUMPS", "ZESTS", "JOLTS", "QUAYS", "WHIMS", "VEXES");
  await expect(page.locator(".crowd p")).toHaveText("0% solved it 2 players");
  await game.button("Results").click();
  await expect(game.dialog.locator(".figures div").last()).toHaveText("Players beaten–");
});

test("a challenge has no streak or countdown, and practice has no results either", async ({ game, page }) => {
  await game.openChallenge();
  await game.play(...wrongWords);
  await expect(page.locator(".crowd p")).toHaveText("0% solved it 1 player");
  await expect(ending(page)).not.toContainText(/streak|next word/i);
  await game.open();
  await game.play("HELLO");
  await expect(ending(page).getByRole("button")).toHaveText([/^HELLO/, "Review", "Share", "Play again"]);
});

test("without a connection the ending claims nothing, and it fills in when the connection returns", async ({ game, page }) => {
  const daily = await game.visit();
  const reconnect = await disconnect(page, endingRoutes);
  await game.win(daily);
  await expect(page.locator(".crowd p")).toHaveText("The results could not be loaded");
  await expect(page.locator(".meaning")).toContainText("Its meaning could not be loaded");
  await expect(page.locator(".days p")).toContainText(["Streak –", "Best streak –"]);
  reconnect();
  await expect(page.locator(".days p")).toContainText(["Streak 1", "Best streak 1"]);
  await expect(ending(page)).not.toContainText("could not");
});

for (const viewport of [smallPhone.viewport, { width: 390, height: 844 }, { width: 568, height: 320 }]) {
  test(`the board and the buttons stay put while the ending loads at ${viewport.width}x${viewport.height}`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    const daily = await game.visit();
    const release = await holdReplies(page, endingRoutes);
    await game.win(daily);
    const places = () => Promise.all([page.locator(".board"), game.message, game.button("Share")].map((part) => part.boundingBox()));
    const before = await places();
    release();
    await expect(page.locator(".days")).toContainText("Streak 1");
    await expect(page.locator(".crowd")).toContainText("You beat");
    expect(await places()).toEqual(before);
  });
}

test.describe("Enter at the ending", () => {
  test("plays again", async ({ game, page }) => {
    const id = await game.open();
    await game.play("HELLO");
    await pause(page);
    const next = await game.load(() => page.keyboard.press("Enter"));
    expect(next.id).not.toBe(id);
  });

  test("does not play again if it is doubled, held, or ends a word typed ahead", async ({ game, page }) => {
    await game.open();
    await game.play("HELLO");
    await expect(game.button("Play again")).toBeVisible();
    // Presses that are sent in one step are close together however slow the machine is.
    await game.press(..."crane", "Enter", "Enter");
    await pause(page);
    await game.press({ key: "Enter", repeat: true });
    await pause(page);
    await expect(game.message).toHaveText("You win!");
  });

  test("presses the focused button instead", async ({ game, page }) => {
    await game.open();
    await game.play("HELLO");
    await pause(page);
    await game.button("Review").press("Enter");
    await expect(game.dialog).toBeVisible();
    await expect(game.message).toHaveText("You win!");
  });

  test("is left to a field, as are the letters before it", async ({ game, page }) => {
    await game.openChallenge();
    await game.play("HELLO");
    await ending(page).getByRole("textbox").pressSequentially("Ada");
    await pause(page);
    await page.keyboard.press("Enter");
    await expect.poll(() => game.client.me()).toMatchObject({ name: "Ada" });
    await expect(game.message).toHaveText("You win!");
  });

  test("does not press the button that replaces the Enter key under a double click", async ({ game, page }) => {
    await game.open();
    await game.type("HELLO");
    await game.key("Enter").click();
    await expect(game.message).toHaveText("You win!");
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await pause(page);
    await expect(game.dialog).toHaveCount(0);
  });
});
