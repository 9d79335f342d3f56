// What a player is told, and what they keep, when the server restarts.

import type { Page } from "@playwright/test";
import { expect } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { forwardTo, test } from "./support/gateway";
import { expectToFitSmallPhone, smallPhone } from "./support/layout";

const inMemory = ["--store", "memory"];
const onDisk = ["--store", "sqlite:games.db"];
const note = (page: Page) => page.getByText("Nothing is kept when this server restarts");

test.describe("on a first visit with a small phone", () => {
  test.use({ ...smallPhone, firstVisit: true });

  test("a server that keeps nothing says so, at no cost to the board or the keys", async ({ page, startServer }) => {
    const places = () => Promise.all([".board", ".keyboard"].map((part) => page.locator(part).boundingBox()));
    await new GamePage(page, (await startServer(...onDisk)).url).visit();
    await expect(page.locator(".welcome")).toBeVisible();
    await expect(note(page)).toHaveCount(0);
    const usual = await places();

    const game = new GamePage(page, (await startServer(...inMemory)).url);
    const daily = await game.visit();
    await expect(note(page)).toBeInViewport({ ratio: 1 });
    await expect(game.button("Got it")).toBeInViewport({ ratio: 1 });
    expect(await places()).toEqual(usual);

    await game.win(daily);
    await expect(note(page)).toBeVisible();
    await expectToFitSmallPhone(page);
    await game.button("Statistics").click();
    await expect(game.dialog).toContainText("Nothing is kept");
  });
});

test("after a restart that kept nothing, the page promises nothing back", async ({ page, gateway, startServer, restartServer }) => {
  const first = await startServer(...inMemory);
  gateway.answer = forwardTo(first.url);
  const game = new GamePage(page, gateway.url);
  await game.win(await game.visit());

  gateway.answer = forwardTo((await restartServer(first, ...inMemory)).url);
  await page.reload();
  await expect(page.locator(".banner p")).toHaveText("This server no longer knows you. It keeps nothing when it restarts.");
  await expect(game.button("Sign in")).toHaveCount(0);
  for (const item of ["Challenge a friend", "Groups", "Player"]) {
    await game.menu(item);
    await expect(game.dialog).toContainText("This server no longer knows you.");
    await expect(game.dialog).not.toContainText(/come back|get back/);
    await game.closeDialog();
  }
});

test("with no store named, a streak outlasts a server that is killed", async ({ page, gateway, startServer, restartServer }) => {
  const streaks = page.locator(".days .figure");
  const first = await startServer();
  gateway.answer = forwardTo(first.url);
  const game = new GamePage(page, gateway.url);
  await game.win(await game.visit());
  await expect(streaks).toHaveText(["Streak 1", "Best streak 1"]);
  await expect(note(page)).toHaveCount(0);

  gateway.answer = forwardTo((await restartServer(first)).url);
  await page.reload();
  await expect(game.message).toHaveText("You win!");
  await expect(streaks).toHaveText(["Streak 1", "Best streak 1"]);
});
