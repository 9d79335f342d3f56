import { daysAgo } from "./support/dates";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { addMember, cards, choosePeriod, dailyOf, foundGroup, joinAs, linkTo, openGroup, openMembers, tableLines, visitAs } from "./support/groups";
import { expectToFit } from "./support/layout";
import { disconnect } from "./support/network";
import { pressInDialog, topDialog } from "./support/player";
import { offerSharing } from "./support/sharing";

test("the boards show colours only, and their words once the player has finished", async ({ game, otherDevice: ann, page }) => {
  const { owner, group } = await foundGroup(game);
  const { secret } = await dailyOf(game);
  await addMember(game, group, "Cleo");
  await openGroup(game, await addMember(game, group, "Ben"));
  await expect(topDialog(game)).toContainText("Nobody has played today’s word yet.");

  await visitAs(ann, owner);
  await ann.play("JUMPS", secret);
  await game.returnToTab();
  await expect(cards(game)).toHaveText(["Ann 2/6"]);
  await expect(cards(game).getByRole("img")).toHaveAccessibleName(/^[a-z ;]+\. correct(; correct){4}$/);
  await expect(page.locator(".yet-to-play li")).toHaveText(["You", "Cleo"]);

  await game.loadPuzzle(() => pressInDialog(game, "Play today’s word"));
  await game.play("ZESTS", "JUMPS", secret);
  await page.getByRole("button", { name: "Family Rank 2 of 2 · 1 not finished" }).click();
  await expect(cards(game)).toHaveText([`You 3/6ZESTSJUMPS${secret}`, `Ann 2/6JUMPS${secret}`]);
  await expect(game.button("Play today’s word")).toHaveCount(0);

  await pressInDialog(game, "Earlier");
  await expect(game.dialog).toContainText(/Yesterday.*Nobody played that day\./);
  await pressInDialog(game, "Later");
  await expect(cards(game)).toHaveCount(2);
});

test("the daily that a group offers is in its own language", async ({ game }) => {
  const ann = await game.client.newPlayer("Ann");
  await ann.post("/groups", { name: "Family", language: "fr" });
  await openGroup(game, ann);
  expect(await game.loadPuzzle(() => pressInDialog(game, "Play today’s word"))).toMatchObject({ language: "fr", date: daysAgo(0) });
  await expect(game.dialog).toHaveCount(0);
});

test("an open group refreshes itself, says when it cannot, and asks for nothing while hidden", async ({ game, page }) => {
  const { owner, group } = await foundGroup(game);
  const { play } = await dailyOf(game);
  await page.clock.install();
  await openGroup(game, await addMember(game, group, "Ben"));
  await expect(topDialog(game)).toContainText("Nobody has played");
  await play(owner, "JUMPS");
  const reconnect = await disconnect(page, "**/days/*");
  await page.clock.fastForward(10_000);
  await expect(topDialog(game).getByRole("alert")).toContainText("Retrying");
  reconnect();
  await expect(cards(game)).toHaveText(["Ann Playing"]);

  await page.evaluate(() => Object.defineProperty(document, "visibilityState", { value: "hidden" }));
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.clock.fastForward(60_000);
  await choosePeriod(game, "Week");
  await expect(topDialog(game)).toContainText("Nobody has finished");
  expect(asked).toEqual([expect.stringContaining("/leaderboard")]);
});

test("the table has a bar for each member, and its text for a chat has names as text and no word", async ({ game, page }) => {
  const { owner, group } = await foundGroup(game, "<b>Us</b>");
  const { secret, play } = await dailyOf(game);
  await play(owner, "JUMPS", "ZESTS", "JUMPS", secret);
  await play(await addMember(game, group, "<i>@all</i>"), secret);
  await play(await addMember(game, group, "דנה"), secret);
  await addMember(game, group, "Idle");
  await openGroup(game, owner, "<b>Us</b>");
  for (const period of ["Year", "Month", "Week"]) {
    await choosePeriod(game, period);
    await expect(tableLines(game)).toHaveText(["1<i>@all</i>1/16", "1דנה1/16", "3Ann1/13", "4Idle0/00"]);
  }
  const widths = await page.locator(".points-bar").evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
  expect(widths.map((width) => Math.round((6 * width) / widths[0]))).toEqual([6, 6, 3]);

  const shared = await offerSharing(page, { clipboard: "works" });
  await pressInDialog(game, "Share");
  const dates = await page.locator(".stepper span").textContent();
  const lines = ["🏆 <b>Us</b>", dates, "", "🥇 <i>@\u200ball</i> · 6 points", "🥇 \u2068דנה\u2069 · 6 points", "🥉 Ann · 3 points"];
  await expect.poll(() => shared).toEqual([{ way: "clipboard", text: lines.join("\n") }]);

  await pressInDialog(game, "Earlier");
  await expect(topDialog(game)).toContainText(/Last week.*Nobody has finished/);
});

test("members whose zones and locales differ get the same week, month and year", async ({ game, browser }) => {
  const { group } = await foundGroup(game);
  const places = [
    { timezoneId: "Pacific/Honolulu", locale: "en-US" },
    { timezoneId: "Pacific/Kiritimati", locale: "en-GB" },
  ];
  for (const place of places) {
    const context = await browser.newContext(place);
    const member = new GamePage(await context.newPage(), game.api);
    await openGroup(member, await addMember(game, group, place.locale));
    // It is Saturday in Honolulu, where weeks start on Sunday, and already Sunday in Kiritimati.
    await member.page.clock.setFixedTime("2026-06-13T22:00Z");
    for (const [period, from, to, shown] of [
      ["Week", "2026-06-08", "2026-06-14", /^This week Jun 8\s–\s14, 2026$/],
      ["Month", "2026-06-01", "2026-06-30", /^This month Jun 1\s–\s30, 2026$/],
      ["Year", "2025-07-01", "2026-06-30", /^The past year Jul 1, 2025\s–\sJun 30, 2026$/],
    ] as const) {
      const asked = member.page.waitForRequest((request) => request.url().endsWith(`/leaderboard?from=${from}&to=${to}`));
      await choosePeriod(member, period);
      await asked;
      await expect(member.page.locator(".stepper p")).toHaveText(shown);
    }
    await context.close();
  }
});

test("the last of 1,000 members finds themselves in the day, the table and the list, and one more is refused", async ({ game, page, otherDevice: late }) => {
  test.slow();
  const { group } = await foundGroup(game);
  const { secret, play } = await dailyOf(game);
  for (let first = 2; first < 1000; first += 50) {
    const numbers = Array.from({ length: Math.min(50, 1000 - first) }, (_, index) => first + index);
    const members = await Promise.all(numbers.map((number) => addMember(game, group, `Élève ${number}`)));
    if (first === 2) await Promise.all(members.map((member) => play(member, secret)));
  }
  const last = await addMember(game, group, "Zoe");
  await play(last, "JUMPS", secret);

  await openGroup(game, last);
  await expect(cards(game)).toHaveCount(12);
  await expect(cards(game).first()).toContainText("You 2/6");
  await expect(page.locator(".yet-to-play li").last()).toHaveText("and 937 more");
  await pressInDialog(game, "Show more");
  await expect(cards(game)).toHaveCount(51);

  await choosePeriod(game, "Year");
  await expect(tableLines(game)).toHaveCount(11);
  await expect(tableLines(game).last()).toHaveText("51Zoe1/15");
  const shared = await offerSharing(page, { clipboard: "works" });
  await pressInDialog(game, "Share");
  await expect.poll(() => shared[0]?.text).toMatch(/\n\(51\) Zoe · 5 points\nand 40 more$/);

  await openMembers(game);
  await expect(topDialog(game).getByRole("listitem").first()).toHaveText("Zoe You");
  await game.field("Find a member").fill("eleve 777");
  await expect(topDialog(game).getByRole("listitem")).toHaveText(["Élève 777"]);

  await late.page.goto(linkTo(late, group));
  await joinAs(late, "Late");
  await expect(late.dialog.getByRole("alert")).toHaveText("That group is full.");
});

test.describe("the ending", () => {
  test("has no row for a group in another language", async ({ game, page }) => {
    const ann = await game.client.newPlayer("Ann");
    await ann.post("/groups", { name: "Famille", language: "fr" });
    await visitAs(game, ann);
    const listed = page.waitForResponse("**/me/groups");
    await game.play((await dailyOf(game)).secret);
    await listed;
    await expect(page.locator(".days")).toContainText("Streak 1");
    await expect(page.locator(".groups-today")).toHaveCount(0);
  });

  test("of an earlier daily opens the group at that day", async ({ game, page }) => {
    const { owner } = await foundGroup(game);
    await visitAs(game, owner, `/?date=${daysAgo(1)}`);
    await game.play((await dailyOf(game, daysAgo(1))).secret);
    await page.locator(".groups-today button").click();
    await expect(page.locator(".stepper")).toContainText("Yesterday");
    await pressInDialog(game, "Later");
    await expect(page.locator(".stepper")).toContainText("Today");
  });

  test("of an archive day says why the group has no score for it", async ({ game, page }) => {
    const { owner } = await foundGroup(game);
    await visitAs(game, owner, `/?date=${daysAgo(5)}`);
    await game.play((await dailyOf(game, daysAgo(5))).secret);
    await expect(page.locator(".groups-today")).toHaveText("Family Archive games do not count");
  });

  test("reads two of 50 groups, and opens the list of the rest", async ({ game, page }) => {
    const ann = await game.client.newPlayer("Ann");
    for (let number = 10; number < 60; number++) await ann.post("/groups", { name: `Group ${number}` });
    await visitAs(game, ann);
    const asked: string[] = [];
    page.on("request", (request) => request.url().includes("/groups") && asked.push(request.url()));
    await game.play((await dailyOf(game)).secret);
    await expect(page.locator(".groups-today button")).toHaveText(["Group 10 1 of 1 finished", "Group 11 1 of 1 finished", "+48"]);
    expect(asked).toHaveLength(3);
    await page.getByRole("button", { name: "all your groups" }).click();
    await expect(game.dialog.getByRole("listitem")).toHaveCount(50);
    await expect(game.button("New group")).toBeInViewport();
  });

  test("stays whole on a small phone, and loses its row when they leave", async ({ game, page }) => {
    const nameless = await game.client.newPlayer();
    await nameless.post("/groups", { name: "W".repeat(32) });
    await visitAs(game, nameless);
    await game.play((await dailyOf(game)).secret);
    await expect(page.locator(".groups-today")).toContainText("1 of 1 finished");
    for (const screen of [{ width: 320, height: 568 }, { width: 568, height: 320 }]) {
      await page.setViewportSize(screen);
      await expectToFit(page, screen);
      expect((await game.tiles(0).first().boundingBox())?.width).toBeGreaterThanOrEqual(32);
    }

    await page.locator(".groups-today button").click();
    await openMembers(game);
    await pressInDialog(game, "Leave group");
    await expect(topDialog(game)).toContainText("the group will be deleted");
    await pressInDialog(game, "Leave");
    await expect(page.locator(".groups-today")).toHaveCount(0);
  });
});
