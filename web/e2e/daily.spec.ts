import { dateIn } from "./support/dates";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { dropNextReply } from "./support/network";

// These are 25 hours apart, so at any moment one of them differs from UTC's date.
for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test("the page opens on the local date's daily", async ({ game }) => {
      const before = dateIn(timezoneId);
      const { date } = await game.visit();
      expect([before, dateIn(timezoneId)]).toContain(date);
      await expect(game.button("Daily")).toHaveAttribute("aria-pressed", "true");
      await expect(game.dialog).toHaveCount(0);
    });

    test("statistics are asked for in the local zone", async ({ game, page }) => {
      await game.practise();
      const asked = page.waitForRequest("**/stats?*");
      await game.button("Statistics").click();
      expect(new URL((await asked).url()).searchParams.get("time_zone")).toBe(timezoneId);
    });
  });
}

test("nothing is created until the first guess, which fixes the difficulty", async ({ game, page }) => {
  const posted: string[] = [];
  page.on("request", (request) => request.method() === "POST" && posted.push(request.url()));
  const daily = await game.visit();
  await game.type("JUM");
  await game.choose("Ultra");
  await game.expectRow(0, "JUM");
  expect(posted).toEqual([]);
  await game.play("PS");
  await game.choose("Normal");
  await game.expectRow(0, "JUMPS");
  expect(await game.client.games()).toMatchObject([{ puzzle_id: daily.id, difficulty: "ultra", history: [{ guess: "JUMPS" }] }]);
});

for (const path of ["/players", "/games", "/guesses"]) {
  test(`a first guess survives a lost reply from ${path}`, async ({ game, page }) => {
    await game.visit();
    await dropNextReply(page, `**${path}`);
    await game.play("JUMPS");
    expect(await game.client.games()).toMatchObject([{ history: [{ guess: "JUMPS" }] }]);
  });
}

test("a reload keeps letters typed before the first guess", async ({ game, page }) => {
  await game.visit();
  await game.type("JUM");
  await game.expectRow(0, "JUM");
  await page.reload();
  await game.expectRow(0, "JUM");
});

test("a daily is played once, whatever the tab", async ({ game, context }) => {
  await game.win(await game.visit(), "JUMPS");
  const later = new GamePage(await context.newPage(), game.api);
  await later.page.goto("/");
  await later.expectRow(0, "JUMPS");
  await expect(later.message).toHaveText("You win!");
});

test("two tabs opened before the first guess share one player and one game", async ({ game, context }) => {
  const other = new GamePage(await context.newPage(), game.api);
  await other.visit();
  await game.visit();
  await game.play("JUMPS");
  await other.submit("ZESTS");
  await other.expectRow(0, "JUMPS");
  expect(other.token).toBe(game.token);
  expect(await game.client.games()).toHaveLength(1);
});

test("another language has its own daily", async ({ game, page }) => {
  const english = await game.visit();
  await game.button("Settings").click();
  const spanish = await game.loadPuzzle(() => page.getByLabel("Language").selectOption("es"));
  expect(spanish).toMatchObject({ language: "es", date: english.date });
  await expect(game.key("Ñ")).toBeVisible();
});

test("practice is one tap away, and each keeps its game", async ({ game }) => {
  await game.visit();
  await game.play("JUMPS");
  const practice = await game.load(() => game.button("Practice").click());
  await expect(game.button("Practice")).toHaveAttribute("aria-pressed", "true");
  await expect(game.button("Daily")).toHaveAttribute("aria-pressed", "false");
  await game.play("ZESTS");
  await game.button("Daily").click();
  await game.expectRow(0, "JUMPS");
  await game.button("Practice").click();
  await game.expectRow(0, "ZESTS");
  expect((await game.client.games()).map(({ id }) => id)).toEqual([practice.id, expect.any(String)]);
});

test("a tab left on an unstarted daily overnight asks for the new one", async ({ game, page }) => {
  await game.visit();
  await page.clock.setFixedTime(Date.now() + 24 * 3_600_000);
  const asked = page.waitForRequest("**/puzzles/daily?*");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  expect((await (await asked).response())?.status()).toBe(200);
});
