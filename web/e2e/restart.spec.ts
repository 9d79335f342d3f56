// What a player keeps when the server is killed, and started again in the same folder.

import { Race, raceServer } from "../testing/races";
import { classList } from "../testing/word-lists";
import { expect } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { forwardTo, test } from "./support/gateway";
import { announceConnection } from "./support/network";
import { colours, untilStarted } from "./support/races";

test("with no store named, a streak is kept", async ({ page, gateway, startServer }) => {
  const streaks = page.locator(".days .figure");
  const first = await startServer();
  gateway.answer = forwardTo(first.url);
  const game = new GamePage(page, gateway.url);
  await game.win(await game.visit());
  await expect(streaks).toHaveText(["Streak 1", "Best streak 1"]);

  await first.kill();
  gateway.answer = forwardTo((await startServer({ folder: first.folder })).url);
  await page.reload();
  await expect(game.message).toHaveText("You win!");
  await expect(streaks).toHaveText(["Streak 1", "Best streak 1"]);
});

test("today's daily can be won on the screen's keys after its list is replaced", async ({ page, startServer, gameOn }) => {
  const first = await startServer({ lists: classList() });
  const { api } = new GamePage(page, first.url);
  const secret = await api.secretOf(await api.daily(undefined, "class"));

  await first.kill();
  const game = await gameOn({ folder: first.folder, lists: classList(["jiggy", "fizzy"]) });
  await game.visit("/?language=class");
  await game.tap(...secret, "Enter");
  await expect(game.message).toHaveText("You win!");
});

test("a race goes on, with the word that was entered meanwhile", async ({ page, gateway, startServer }) => {
  const first = await startServer(raceServer);
  gateway.answer = forwardTo(first.url);
  const game = new GamePage(page, gateway.url);
  const race = await Race.host(game.api, ["Ana"]);
  await page.goto(race.link);
  await game.joinAs("Ben");
  await expect(game.button("Leave")).toBeVisible();
  await race.start();
  await untilStarted(game);
  await game.play("CRANE");

  await first.kill();
  await expect(page.locator(".rivals").getByRole("alert")).toContainText("Cannot reach the server");
  await game.submit("MOIST");
  const reopened = page.waitForResponse((reply) => reply.url().endsWith("/events") && reply.ok());
  gateway.answer = forwardTo((await startServer({ ...raceServer, folder: first.folder })).url);
  await announceConnection(page);
  await game.expectRow(1, "MOIST", "APAAA");
  await reopened;
  await race.play(race.racers[0], "WORLD");
  await expect.poll(() => colours(game, "Ana")).toBe("APACA");
  await game.play("HELLO");
  await expect(game.message).toHaveText("1st place");
});
