// What a phone shows of two, four and eight boards.

import { Race } from "../testing/races";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import { atSizes, boxOf, checkScreen, DESKTOP, expectToFit, expectToFitWidth, SIDEWAYS, UPRIGHT } from "./support/layout";
import { imitateOldestSafari } from "./support/oldest-safari";
import { untilStarted } from "./support/races";

const WORDS = ["crane", "hello", "world", "music", "table", "pizza", "ghost", "lemon"];
const WRONG = ["stare", "could", "nymph", "bring", "flock", "dwarf", "vouch", "jumps"];

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

async function open(game, count, ...guesses) {
  await game.page.goto(`/?game=${await game.api.play({ secrets: WORDS.slice(0, count) }, ...guesses)}`);
  await expect(game.scoredTiles.first()).toBeVisible();
}

test("two and four boards fit the screen whole", async ({ game, page }) => {
  for (const count of [2, 4]) {
    await open(game, count, "stare");
    await expect(game.rows).toHaveCount(count * (count + 5));
    await expectToFit(page);
    expect(await page.locator(".fs-grid").evaluate((grid) => grid.scrollHeight - grid.clientHeight)).toBeLessThanOrEqual(1);
    expect((await boxOf(game.scoredTiles.first())).height).toBeGreaterThanOrEqual(20);
  }
  await checkScreen(game.key("S").locator(".fs-marks"));
  await game.menu("Several boards");
  await checkScreen(game.button(/^8 boards/), expectToFitWidth);
});

test("with eight, the keys and the typed row stay in view, solved boards fold, and the strip jumps", async ({ game, page }) => {
  await open(game, 8, ...WRONG);
  const board = (number) => page.getByRole("group", { name: `Board ${number}`, exact: true });
  await game.submit("crane");
  await expect(board(1).locator("[data-row]:visible")).toHaveText(["CRANE"]);
  await expectAccessible(page);

  await game.type("gho");
  await atSizes(page, [page.viewportSize(), UPRIGHT, SIDEWAYS, DESKTOP], async () => {
    for (const number of [8, 2]) {
      await game.button(new RegExp(`^Board ${number}`)).click();
      await expect(board(number).locator("[data-row]").last()).toBeInViewport({ ratio: 0.9 });
    }
    await expect(page.locator(".fs-typing [data-row]")).toHaveText("GHO");
    for (const part of [".fs-typing", ".fs-strip", ".fs-keyboard"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  });
});

test("the ending names all eight words on a small phone", async ({ game, page }) => {
  await page.setViewportSize(UPRIGHT);
  const player = await game.api.newPlayer("Ann");
  const challenge = await game.api.newChallenge({ secret: undefined, secrets: WORDS });
  await player.playPuzzle(challenge, ...WORDS);
  await game.becomePlayer(player);
  await page.goto(`/?puzzle=${challenge.id}`);
  const words = page.locator(".gloss");
  await expect(words).toContainText("LEMON");
  await expect(page.locator(".crowd")).toBeVisible();
  expect(await words.evaluate((line) => line.scrollHeight - line.clientHeight)).toBeLessThanOrEqual(1);
  await expect(game.button("Share")).toBeInViewport({ ratio: 1 });
});

test("in Safari 15.0, the boards and the typed row lie where they do in a newer browser", async ({ game, page, otherDevice: newer }) => {
  await imitateOldestSafari(page);
  await newer.page.setViewportSize(page.viewportSize());
  for (const [count, part] of [[4, ".fs-grid"], [8, ".fs-grid"], [8, ".fs-typing [data-row]"]] as const) {
    for (const each of [game, newer]) await open(each, count, "stare");
    const { top, height, width } = await boxOf(newer.page.locator(part));
    await expect.poll(() => boxOf(page.locator(part))).toMatchObject({ top: expect.closeTo(top, 0), height: expect.closeTo(height, 0), width: expect.closeTo(width, 0) });
  }
});

test("on a desktop, the other racers are not hidden behind the boards", async ({ game, page }) => {
  await page.setViewportSize(DESKTOP);
  const race = await Race.host(game.api, ["Ann", "Ben"], { board_count: 4 });
  await page.goto(race.link);
  await game.joinAs("Zoe");
  await expect(game.button("Leave")).toBeVisible();
  await race.start();
  await untilStarted(game);
  expect((await boxOf(page.locator(".rivals ul"))).bottom).toBeLessThanOrEqual((await boxOf(page.locator(".fs-boards"))).top);
  await expectToFit(page);
});
