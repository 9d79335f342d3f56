import type { Puzzle } from "./support/client";
import { daysAgo, zoneAtNoon } from "./support/dates";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";

const record = (game: GamePage, name: string) => game.dialog.getByRole("region", { name });
/** Played, won, streak and best streak. */
const figures = (game: GamePage, name: string) => record(game, name).getByRole("definition");
const bars = (game: GamePage, name: string) => record(game, name).locator("li b");

test("no games gives zeros, and makes no player", async ({ game }) => {
  await game.visit();
  await game.button("Statistics").click();
  for (const name of ["Daily", "Practice"]) await expect(figures(game, name)).toHaveText(["0", "0%", "0", "0"]);
  await expect(game.dialog).toContainText("Language: English");
  expect(game.token).toBeUndefined();
});

test("dailies and practice are counted apart, with bars to scale", async ({ game }) => {
  await game.win(await game.visit(), "JUMPS");
  const { client } = game;
  for (const days of [5, 6]) {
    const puzzle = await client.get<Puzzle>(`/puzzles/daily?date=${daysAgo(days)}`);
    await client.play({ puzzle_id: puzzle.id }, await client.secretOf(puzzle));
  }
  await game.load(() => game.button("Practice").click());
  await game.menu("Give up");
  await game.button("Give up").click();
  await expect(game.message).toContainText("You lost!");

  await game.button("Statistics").click();
  await expect(figures(game, "Daily")).toHaveText(["3", "100%", "1", "1"]);
  await expect(bars(game, "Daily")).toHaveText(["2", "1", "0", "0", "0", "0"]);
  await expect(figures(game, "Practice")).toHaveText(["1", "0%", "0", "0"]);
  const [two, one, none] = await bars(game, "Daily").evaluateAll((all) => all.map((bar) => bar.clientWidth));
  expect(two).toBeGreaterThan(one * 1.5);
  expect(one).toBeGreaterThan(none * 1.5);
});

test("the countdown runs to local midnight, then offers the new word", async ({ game, page }) => {
  const daily = await game.visit();
  await game.win(daily);
  const hoursBehind = Number(zoneAtNoon.replace("Etc/GMT", ""));
  const midnight = Date.parse(String(daily.date)) + (24 + hoursBehind) * 3_600_000;

  await page.clock.setFixedTime(midnight - 3_723_000);
  await game.load(() => page.reload());
  await expect(page.getByRole("timer")).toContainText("01:02:03");
  await game.button("Statistics").click();
  await expect(game.dialog.getByRole("timer")).toContainText("01:02:03");
  await game.closeDialog();

  await page.clock.setFixedTime(midnight);
  await game.loadPuzzle(() => game.button("Play the new word").click());
});

test.describe("with games in other languages", () => {
  async function winSpanishDaily(game: GamePage) {
    const player = await game.client.newPlayer();
    const puzzle = await player.get<Puzzle>(`/puzzles/daily?language=es&date=${daysAgo(0)}`);
    await player.play({ puzzle_id: puzzle.id }, await player.secretOf(puzzle));
    return player;
  }

  test("a new device that plays English opens on the Spanish streak", async ({ game, page }) => {
    const { token } = await winSpanishDaily(game);
    await game.loadPuzzle(() => page.goto(`/#player=${token}`));
    await game.button("Statistics").click();
    await expect(game.dialog.getByRole("radio", { checked: true })).toHaveAccessibleName("Español Streak of 1");
    await expect(figures(game, "Daily")).toHaveText(["1", "100%", "1", "1"]);
    await game.dialog.getByRole("radio", { name: "English No games" }).check();
    await expect(figures(game, "Daily")).toHaveText(["0", "0%", "0", "0"]);
  });

  test("the language in play comes first once it has games, and the other's streak stays in view", async ({ game, page }) => {
    const player = await winSpanishDaily(game);
    await player.post(`/games/${await player.play({}, "JUMPS")}/resign`);
    await game.loadPuzzle(() => page.goto(`/#player=${player.token}`));
    await game.button("Statistics").click();
    await expect(game.dialog.getByRole("radio", { checked: true })).toHaveAccessibleName("English 1 game");
    await expect(game.dialog.getByText("Streak of 1")).toBeVisible();
    await expect(game.dialog.getByRole("radio")).toHaveCount(2);
  });
});
