// Tabs hear of each other through the browser's storage.

import { expect, test } from "./support/fixtures";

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
  expect(await game.player.games()).toMatchObject([{ difficulty: "hard" }]);
});

test("a second tab follows a sign-in, whose link's secret is in no request's address or referrer", async ({ game, page, context }) => {
  const player = await game.api.newPlayer();
  await player.playPuzzle(await game.api.daily(), "JUMPS");
  const sent: string[] = [];
  context.on("request", (request) => sent.push(request.url().split("#")[0], request.headers().referer ?? ""));

  const other = await game.newTab();
  await other.visit();
  await page.goto(`/#player=${player.token}`);
  for (const tab of [game, other]) await tab.expectRow(0, "JUMPS");
  await expect(page).toHaveURL("/");
  expect(sent.filter((url) => url.includes(player.token))).toEqual([]);
});
