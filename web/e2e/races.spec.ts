// Races, as their racers and watchers meet them. races-network.spec.ts has those on a bad network.

import { expect } from "./support/fixtures";
import { GamePage, wrongWords } from "./support/game-page";
import { disconnect } from "./support/network";
import { cardOf, expectColours, headline, hostRace, joinAnasRace, joinAs, openRace, roster, test, untilStarted } from "./support/races";
import { offerSharing } from "./support/sharing";

test("two browsers race while a third watches, and then have a rematch", async ({ helloGame: ana, page, otherDevice, thirdDevice }) => {
  const [ben, watcher] = [otherDevice, thirdDevice].map(({ page }) => new GamePage(page, ana.api));
  await ana.visit();
  await ana.menu("Race");
  await ana.dialog.getByRole("radio", { name: "2 min" }).check();
  await ana.field("Your name").fill("Ana");
  await ana.button("Create race").click();
  const link = await page.getByLabel("Link").inputValue();
  await expect(page).toHaveURL(link);
  const shared = await offerSharing(page, { sheet: "works" });
  await ana.button("Share").click();
  await expect.poll(() => shared[0]?.text).toContain(link);

  await watcher.page.goto(link);
  await ben.page.goto(link);
  await joinAs(ben, "Ben");
  for (const game of [ana, ben, watcher]) await expect(roster(game)).toHaveText(["Ana host", "Ben"]);
  await expect(ben.button("Start the race")).toHaveCount(0);

  await ana.button("Start the race").click();
  for (const game of [ana, ben]) await untilStarted(game);
  await expect(page.getByRole("timer")).toContainText(/2:00|1:\d\d/);
  await expect(ana.button("Hint")).toHaveCount(0);

  await ben.play("WORLD");
  for (const game of [ana, watcher]) await expectColours(game, "Ben", "APACA");
  await ben.play("HELLO");
  await expect(ben.message).toHaveText("1st place");
  await expect(ben.page.getByText("1 still playing")).toBeVisible();
  await expect(page.getByRole("log").locator("p")).toHaveText(["Go!", "Ben, 1st place."]);
  for (const game of [ana, watcher]) expect(await game.page.locator("body").textContent()).not.toMatch(/HELLO|WORLD/);

  await ana.play("CRANE");
  await ana.submit("HELLO");
  await expect(headline(ben)).toHaveText("You won the race!");
  for (const game of [ana, watcher]) {
    await expect(headline(game)).toHaveText(/Ben. wins!/);
    await expect(game.page.locator(".podium li")).toHaveText([/^Ben 0:\d\d 1$/, /^Ana 0:\d\d 2$/]);
    await expect(cardOf(game, "Ben")).toContainText("WORLDHELLO");
    await expect(game.page.getByRole("log")).toContainText("The word was HELLO");
  }
  await ana.button("Share").click();
  await expect.poll(() => shared[1]?.text).toMatch(/^Fivesix race 2\/6 · 2nd place · 0:\d\d\n[^]*🟩🟩🟩🟩🟩\n\nhttp.*race=/);
  await expect(watcher.button("Rematch")).toHaveCount(0);

  await ben.button("Rematch").click();
  await ana.button("Join the rematch").click();
  await watcher.button("Go to the rematch").click();
  for (const game of [ana, ben, watcher]) await expect(roster(game)).toHaveText(["Ben host", "Ana"]);
  expect(watcher.token).toBeUndefined();
});

test("the countdown closes an open dialog, and keys do nothing during it", async ({ game, page }) => {
  await page.clock.install();
  const race = await joinAnasRace(game);
  await game.button("Help").click();
  await expect(game.dialog).toBeVisible();
  // The countdown is held, so that a busy machine cannot miss it.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  const sent = game.watchGuesses();
  await game.load(race.start);
  await expect(page.locator(".cue")).toHaveText(/^Get ready \d+$/);
  await expect(game.dialog).toHaveCount(0);
  await expect(page.getByRole("timer")).toContainText("5:00");
  await game.submit("ZESTS");
  await page.clock.resume();
  await untilStarted(game);
  await race.play(0, "JUMPS");
  await game.play("JUMPS");
  expect(sent.map(({ guess }) => guess)).toEqual(["JUMPS"]);
});

test("names stay text in the lobby, on the boards and on the podium", async ({ helloGame: game, page }) => {
  const name = "<b>Ana</b> &amp; <img src=x>";
  const race = await hostRace(game.client, [name]);
  await openRace(game, race.id);
  await expect(roster(game)).toHaveText([`${name} host`]);
  await race.start();
  await expect(page.locator(".racer bdi")).toHaveText([name]);
  await race.play(0, "HELLO");
  await expect(headline(game)).toHaveText(`\u2068${name}\u2069 wins!`);
  await expect(page.locator(".podium bdi")).toHaveText([name]);
});

test("Past games lists a lost race without its word until the race is over", async ({ helloGame: game, page }) => {
  const race = await joinAnasRace(game);
  await race.start();
  await untilStarted(game);
  await game.play(...wrongWords);
  const listed = game.dialog.getByRole("button", { name: /^Race/ });

  await game.visit();
  await game.menu("Past games");
  await game.field("Kind").selectOption("Race");
  await expect(listed).toHaveText(/^Race\s+X\/6 /);
  await listed.click();
  await expect(page.getByText("1 still playing")).toBeVisible();
  await expect(game.message).toHaveText("You lost!");
  await expect(page.locator("body")).not.toContainText(/HELLO|The word was/);

  await game.visit();
  await race.play(0, "HELLO");
  await game.menu("Past games");
  await expect(listed).toHaveText(/^Race HELLO X\/6 /);
  await listed.click();
  await expect(headline(game)).toHaveText(/Ana. wins!/);
});

test("a racer who has lost waits without the word, and gets it when the race is over", async ({ helloGame: game, page }) => {
  const race = await joinAnasRace(game);
  await race.start();
  await untilStarted(game);
  await game.play(...wrongWords);
  await expect(game.message).toHaveText("You lost!");
  await expect(page.locator(".ending button")).toHaveText(["Watch everyone"]);
  await game.button("Watch everyone").click();
  await race.play(0, "WORLD");
  await expectColours(game, "Ana", "APACA");
  await game.button("My board").click();
  await game.expectRow(0, "CRANE");

  await race.play(0, "resign");
  await expect(headline(game)).toHaveText("Nobody here found the word");
  await expect(page.locator(".meaning")).toContainText("HELLO");
  await game.button("Review").click();
  await expect(game.dialog).toContainText(/skill/i);
});

test("a reload, Forward and Past games each return to the race, whose game is never the tab's own or practice", async ({ game, page }) => {
  const daily = await game.visit();
  const race = await joinAnasRace(game);
  await page.reload();
  await expect(game.button("Leave")).toBeVisible();
  await race.start();
  await untilStarted(game);
  await game.play("JUMPS");
  await game.type("ZE");
  await page.reload();
  await game.expectRow(0, "JUMPS");
  await game.expectRow(1, "ZE");

  expect((await game.visit()).id).toBe(daily.id);
  expect((await game.load(() => game.button("Practice").click())).history).toEqual([]);
  await game.menu("Past games");
  await game.dialog.getByRole("button", { name: /^Race/ }).click();
  await expect(page).toHaveURL(`/?race=${race.id}`);
  await game.expectRow(0, "JUMPS");
  await expect(cardOf(game, "Ana")).toBeVisible();
  await page.goBack();
  await expect(game.button("Practice")).toHaveAttribute("aria-pressed", "true");
  await page.goForward();
  await game.expectRow(1, "ZE");
});

test("a racer who taps another game is offered the way back, until they have finished", async ({ helloGame: game, page }) => {
  const race = await joinAnasRace(game);
  await race.start();
  await untilStarted(game);
  await game.type("HE");
  await game.loadPuzzle(() => game.button("Daily").click());
  await game.button("Back to your race").click();
  await game.expectRow(0, "HE");
  await game.submit("LLO");
  await expect(page.getByText("1 still playing")).toBeVisible();
  await game.loadPuzzle(() => game.button("Daily").click());
  await expect(game.button("Back to your race")).toHaveCount(0);
});

test("the way back to a race goes when its time is up", async ({ game }) => {
  const race = await joinAnasRace(game, { time_limit_seconds: 5 });
  await race.start();
  await expect(game.page.getByRole("timer")).toBeVisible();
  await game.button("Daily").click();
  await expect(game.button("Back to your race")).toBeVisible();
  await expect(game.button("Back to your race")).toHaveCount(0, { timeout: 20_000 });
});

test("the focus stays in the race when the button that had it goes", async ({ helloGame: game, page }) => {
  const main = page.getByRole("main");
  const race = await joinAnasRace(game);
  await expect(main).toBeFocused();
  await race.start();
  await untilStarted(game);
  await expect(main).toBeFocused();
  await game.play("HELLO");
  await game.button("Watch everyone").press("Enter");
  await expect(main).toBeFocused();
  await race.play(0, "resign");
  await game.button("Rematch").press("Enter");
  await expect(roster(game)).toHaveText(["Ben host"]);
  await expect(main).toBeFocused();
});

for (const minutes of [-10, 10]) {
  test(`the server's clock starts and times a race on a phone that is ${minutes} minutes out`, async ({ game, page }) => {
    await page.clock.setSystemTime(Date.now() + minutes * 60_000);
    const race = await joinAnasRace(game);
    await race.start();
    await untilStarted(game);
    expect(Date.now()).toBeGreaterThanOrEqual(Date.parse((await race.read()).starts_at));
    await expect(page.getByRole("timer")).toHaveText(/4:[3-5]\d/);
    await game.play("JUMPS");
  });
}

test("a game that is in play when time runs out is over, and shows its word", async ({ helloGame: game, page }) => {
  const race = await joinAnasRace(game, { time_limit_seconds: 5 });
  await race.start();
  await untilStarted(game);
  await game.menu("Give up");
  await expect(headline(game)).toHaveText("Nobody here found the word", { timeout: 20_000 });
  await expect(game.dialog).toHaveCount(0);
  await expect(page.locator(".meaning")).toContainText("HELLO");
  await game.button("Menu").click();
  await expect(game.button("Past games")).toBeVisible();
  await expect(game.button("Give up")).toHaveCount(0);
});

test("a word that missed its race is sent no more", async ({ game, page }) => {
  const race = await joinAnasRace(game);
  await race.start();
  await untilStarted(game);
  const reconnect = await disconnect(page);
  await game.submit("JUMPS");
  await expect(game.message).toContainText("Cannot reach");
  const { game_id } = await race.read(game.client);
  await game.client.post(`/games/${game_id}/resign`);
  await page.goto("about:blank");
  reconnect();
  await game.visit();
  await expect.poll(() => page.evaluate(() => localStorage.getItem("fivesix.boards"))).not.toContain(game_id);
  await expect(game.message).toBeEmpty();
});

test("a watcher is not told that anyone is playing before the start", async ({ game, page }) => {
  const race = await hostRace(game.client, ["Ana", "Ben"]);
  await openRace(game, race.id);
  await expect(game.button("Join")).toBeVisible();
  await race.start();
  await expect(page.locator(".watching", { hasText: "Get ready" }).getByRole("heading")).toHaveText("2 racers");
  await expect(headline(game)).toHaveText("2 still playing");
});
