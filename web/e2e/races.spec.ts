// A race's screens at every size, and its stream through real proxies.

import { widestName } from "../testing/client";
import { Race, raceServer } from "../testing/races";
import { expect } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { forwardTo, test } from "./support/gateway";
import { atSizes, boxOf, checkScreen, DESKTOP, expectRoomyTiles, expectToFit, expectToFitWidth, SIDEWAYS, smallPhone } from "./support/layout";
import { test as nginxTest } from "./support/nginx";
import { cardOf, colours, roster, untilStarted } from "./support/races";

const WIDE_SCREENS = [SIDEWAYS, { width: 1024, height: 576 }, { width: 1920, height: 1080 }];
const names = [widestName, "Maximiliana Featherstonehaugh-Li", "Chloé", "Dev", "Eli"];

/** On each wide screen, the page fits and these parts of it are whole. */
function expectWhole({ page }: GamePage, ...parts) {
  return atSizes(page, WIDE_SCREENS, async () => {
    await expectToFit(page);
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

test.describe("on a small phone", () => {
  test.use(smallPhone);

  test("a racer's screens are whole, and the focus stays in the race when the button that had it goes", async ({ page, gameOn }) => {
    const game = await gameOn(raceServer);
    const main = page.getByRole("main");
    const cards = names.map((name) => cardOf(game, name));
    const race = await Race.host(game.api, names);
    await page.goto(race.link);
    await checkScreen(game.button("Join"));
    await game.joinAs("Zoe");
    await expect(game.button("Leave")).toBeVisible();
    await expect(main).toBeFocused();
    await checkScreen(roster(game).nth(5));
    await expectWhole(game, ...(await roster(game).all()));

    await race.start();
    await untilStarted(game);
    await expect(main).toBeFocused();
    await game.play("WORLD");
    await checkScreen(page.getByRole("timer"));
    await expectWhole(game, ...cards);
    await game.click("Daily", "Back to your race");
    await game.expectRow(0, "WORLD");

    for (const racer of race.racers.slice(0, 3)) await race.play(racer, "HELLO");
    await game.play("HELLO");
    await expect(game.message).toHaveText("4th place");
    await checkScreen(game.button("Watch everyone"));
    await expectWhole(game, ...cards);
    await atSizes(page, WIDE_SCREENS, async () => expect((await boxOf(game.tiles(0).first())).width).toBeGreaterThanOrEqual(32));

    await game.button("Watch everyone").press("Enter");
    await expect(main).toBeFocused();
    await expectWhole(game, ...cards, cardOf(game, "Zoe"));

    for (const racer of race.racers.slice(3)) await race.resign(racer);
    await checkScreen(page.getByText("You took 4th place"));
    await expectWhole(game, cards[0], cards[1], game.button("Rematch"));
    await race.rematch();
    await expect(game.button("Join the rematch")).toBeVisible();
    await expectWhole(game, game.button("Join the rematch"));
    await game.click("Settings");
    await game.dialog.getByRole("combobox").last().selectOption("fr");
    await game.closeDialogs();
    await expectWhole(game, game.button("Accepter la revanche"));
    await game.button("Accepter la revanche").press("Enter");
    await expect(roster(game)).toHaveCount(2);
    await expect(main).toBeFocused();
  });

  test("so are a watcher's, and those that make a race", async ({ game, page }) => {
    const race = await Race.host(game.api, [...names, "Fay"]);
    await race.start();
    await page.goto(race.link);
    await checkScreen(page.getByText("6 still playing"));
    await page.goto("/?race=unknown");
    await checkScreen(game.button("Start a new race"));
    await game.click("Start a new race");
    await checkScreen(game.button("Create race"), expectToFitWidth);
    await atSizes(page, WIDE_SCREENS, () => expect(game.button("Create race")).toBeInViewport({ ratio: 0.99 }));
    await game.field("Host without playing").check();
    await game.click("Create race");
    await atSizes(page, [DESKTOP], () => expect(page.getByRole("img", { name: "QR code" })).toBeVisible());
  });

  test("so are those of a teacher with her own word", async ({ page, gameOn }) => {
    const game = await gameOn(raceServer);
    await page.goto(`${game.api.url}/?race=unknown`);
    await game.click("Start a new race");
    await game.field("Host without playing").check();
    await game.field("Your own word (optional)").fill("priya");
    await game.click("Create race");
    await checkScreen(game.button("Keep this word"), expectToFitWidth);
    await game.click("Keep this word");
    const race = new Race(game.api, new URL(await game.field("Link").inputValue()).searchParams.get("race"));
    for (const name of names) await race.addRacer(name);
    await expect(roster(game)).toHaveCount(names.length);
    await checkScreen(game.button("Remove a racer"));

    await game.click("Start the race");
    await expect(page.getByText("5 still playing")).toBeVisible();
    await checkScreen(game.button("End the race"));
    await expectWhole(game, game.button("End the race"), cardOf(game, "Eli"));
    await game.click("Remove a racer");
    await checkScreen(game.button("Remove Dev"), expectToFitWidth);
    await game.click("Remove Dev");
    await game.dialog.last().getByRole("button", { name: "Remove", exact: true }).click();
    await expect(cardOf(game, "Dev")).toHaveCount(0);
    await game.click("End the race");
    await game.click("End now");
    await game.click("Rematch");
    await checkScreen(game.field("Your own word (optional)"), expectToFitWidth);
  });
});

test("with 50 racers, a racer sees the leaders and a count, and a watcher sees every board", async ({ page, gameOn, otherDevice: watcher }) => {
  const game = await gameOn(raceServer);
  const race = await Race.host(game.api, Array.from({ length: 49 }, (_, index) => `Pupil ${index}`));
  await game.becomePlayer(await race.addRacer("Zoe"));
  await race.start();
  for (const [pupil, guess] of [[30, "HELLS"], [40, "HELLO"], [20, "WORLD"]] as const) await race.play(race.racers[pupil], guess);

  await page.goto(race.link);
  await expect(page.locator(".racer bdi")).toHaveText(["Pupil 40", "Pupil 30", "Pupil 20", "Pupil 0"]);
  await expect(page.getByText("+45")).toBeVisible();
  await expect(game.rows).toHaveCount(6);
  await expectRoomyTiles(page);

  await watcher.page.goto(race.link);
  await expect(watcher.page.locator(".racer")).toHaveCount(50);
  for (const name of ["Pupil 0", "Zoe"]) await expect(cardOf(watcher, name)).toBeInViewport({ ratio: 1 });
});

nginxTest("a race is streamed through nginx, under a path", async ({ page, startBehindNginx }) => {
  const game = new GamePage(page, (await startBehindNginx(raceServer)).url);
  const race = await Race.host(game.api, ["Ana"]);
  await page.clock.install();
  // With no poll answered, only the stream can show the race.
  await page.route(`**/races/${race.id}`, () => {});
  await page.goto(race.link);
  await game.joinAs("Ben");
  await expect(game.button("Leave")).toBeVisible();
  await expect(game.field("Link")).toHaveValue(race.link);
  await race.start();
  await race.play(race.racers[0], "WORLD");
  await expect.poll(() => colours(game, "Ana")).toBe("APACA");
  await page.clock.fastForward(1000);
  await untilStarted(game);
  await game.play("HELLO");
  await expect(game.message).toHaveText("1st place");
});

test("behind a proxy that refuses the stream, the page polls with an ETag", async ({ game, page, gateway, server }) => {
  const statuses: number[] = [];
  gateway.answer = (incoming, reply) => {
    if (incoming.url?.endsWith("/events")) return reply.writeHead(403).end("Blocked");
    if (incoming.url?.startsWith("/races/")) reply.on("finish", () => statuses.push(reply.statusCode));
    forwardTo(server.url)(incoming, reply);
  };
  const race = await Race.host(game.api, ["Ana"]);
  await page.clock.install();
  await page.goto(`${gateway.url}/?race=${race.id}`);
  await expect(roster(game)).toHaveCount(1);
  await page.clock.fastForward(1000);
  await expect.poll(() => statuses).toContain(304);
  await race.addRacer("Ben");
  await page.clock.fastForward(1000);
  await expect(roster(game)).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
