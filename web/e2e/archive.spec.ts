import type { Puzzle } from "./support/client";
import { daysAgo } from "./support/dates";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";

const spelledOut = (date: string) => new Date(date).toLocaleDateString("en", { dateStyle: "full", timeZone: "UTC" });
const monthOf = (date: string) => new Date(date).toLocaleDateString("en", { month: "long", year: "numeric", timeZone: "UTC" });
const shownMonth = (game: GamePage) => game.dialog.getByRole("heading", { level: 3 });
const dayButton = (game: GamePage, date: string) => game.dialog.getByRole("button", { name: spelledOut(date) });
const openDays = (game: GamePage) => game.dialog.getByRole("grid").getByRole("button", { disabled: false });

async function openArchive(game: GamePage) {
  await game.menu("Archive");
  await expect(dayButton(game, daysAgo(0))).toBeEnabled();
}

/** Steps back to a date's month, and returns its button. */
async function turnTo(game: GamePage, date: string) {
  while ((await shownMonth(game).textContent()) !== monthOf(date)) await game.button("Previous month").click();
  return dayButton(game, date);
}

test("the calendar marks days won, lost, in play and unplayed, in words and shapes", async ({ game }) => {
  await game.win(await game.visit(), "JUMPS");
  const { client } = game;
  const begin = async (days: number) => client.play({ puzzle_id: (await client.get<Puzzle>(`/puzzles/daily?date=${daysAgo(days)}`)).id }, "JUMPS");
  await client.post(`/games/${await begin(3)}/resign`);
  await begin(4);

  await openArchive(game);
  await expect(dayButton(game, daysAgo(0))).toHaveAttribute("aria-current", "date");
  const shapes = new Set();
  for (const [days, standing] of [[0, "Won in 2, counts for your streak"], [3, "Lost"], [4, "In play"], [5, "Not played"]] as const) {
    const day = await turnTo(game, daysAgo(days));
    await expect(day).toHaveAccessibleName(`${spelledOut(daysAgo(days))} ${standing}`);
    shapes.add(await day.evaluate((button) => button.querySelector("path")?.getAttribute("d")));
  }
  expect(shapes.size).toBe(4);
});

test.describe("where the date changes first", () => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("the days that count for the streak are those that the server names", async ({ game, page }) => {
    await game.visit();
    const replied = page.waitForResponse("**/puzzles/dailies?*");
    await game.menu("Archive");
    const recent = (await (await replied).json()).dailies.slice(-4).reverse();
    // Yesterday is still today at the other end of the world, and three days ago is not.
    expect(recent).toMatchObject([{ counts_for_streak: true }, { counts_for_streak: true }, {}, { counts_for_streak: false }]);
    for (const { date, counts_for_streak } of recent) {
      const day = await turnTo(game, date);
      await expect(day).toHaveAccessibleName(counts_for_streak ? /Not played, counts for your streak$/ : /Not played$/);
      await expect(day.locator(".streak-dot")).toHaveCount(Number(counts_for_streak));
    }
  });
});

test.describe("where the date changes last", () => {
  test.use({ timezoneId: "Pacific/Pago_Pago" });

  test("no day after the player's own can be picked, though it is open elsewhere", async ({ game }) => {
    await game.visit();
    await game.menu("Archive");
    await expect(openDays(game).last()).toHaveAttribute("aria-current", "date");
    await expect(game.button("Next month")).toBeDisabled();
    expect(game.token).toBeUndefined();
  });
});

test("a day opens its word, which a reload keeps", async ({ game, page }) => {
  await game.visit();
  await openArchive(game);
  const day = await turnTo(game, daysAgo(40));
  const puzzle = await game.loadPuzzle(() => day.click());
  expect(puzzle.date).toBe(daysAgo(40));
  await expect(game.dialog).toHaveCount(0);
  await game.play("JUMPS");
  await page.reload();
  await game.expectRow(0, "JUMPS");
  await game.win(puzzle);
  await game.button("Daily").click();
  await game.expectRow(0, "", "");
});

test("Back from a day goes straight to the board before it, and Forward returns", async ({ game, page }) => {
  await game.visit();
  await game.play("ZESTS");
  await openArchive(game);
  const day = await turnTo(game, daysAgo(3));
  await game.loadPuzzle(() => day.click());
  await game.play("JUMPS");
  await page.goBack();
  await game.expectRow(0, "ZESTS");
  await expect(game.dialog).toHaveCount(0);
  await page.goForward();
  await game.expectRow(0, "JUMPS");
});

test("the keyboard moves through the days and months, and stops at both ends", async ({ game, page }) => {
  await game.visit();
  await openArchive(game);
  await game.button("Next month").focus();
  for (const [key, days] of [["Tab", 0], ["ArrowRight", 0], ["ArrowLeft", 1], ["ArrowUp", 8], ["ArrowRight", 7], ["PageDown", 0]] as const) {
    await page.keyboard.press(key);
    await expect(dayButton(game, daysAgo(days)), key).toBeFocused();
  }
  for (let month = 0; month < 14; month++) await page.keyboard.press("PageUp");
  await expect(game.button("Previous month")).toBeDisabled();
  await expect(openDays(game).first()).toBeFocused();
  const { dailies } = await game.client.get<{ dailies: Puzzle[] }>(`/puzzles/dailies?from=${daysAgo(399)}&to=${daysAgo(0)}`);
  expect((await game.loadPuzzle(() => page.keyboard.press("Enter"))).date).toBe(dailies[0].date);
});

test("the calendar names its language, and each language has its own", async ({ game }) => {
  await game.win(await game.visit());
  await openArchive(game);
  await expect(game.field("Language")).toHaveValue("en");
  await game.field("Language").selectOption("Español");
  await expect(dayButton(game, daysAgo(0))).toHaveAccessibleName(/Not played/);
  expect(await game.loadPuzzle(() => dayButton(game, daysAgo(0)).click())).toMatchObject({ language: "es", date: daysAgo(0) });
});

for (const [locale, firstDay] of [
  ["en-US", "Sunday"],
  ["en-GB", "Monday"],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test(`the week starts on ${firstDay}`, async ({ game }) => {
      await game.visit();
      await openArchive(game);
      await expect(game.dialog.getByRole("columnheader").first()).toHaveAccessibleName(firstDay);
      await expect(game.dialog.getByRole("row").nth(2).getByRole("button").first()).toHaveAccessibleName(new RegExp(`^${firstDay}`));
    });
  });
}
