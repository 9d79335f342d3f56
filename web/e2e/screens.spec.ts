// Every screen of the game, on the smallest phone. A test walks through one feature's screens, and checks each on the way.

import { widestName, wrongWords } from "../testing/client";
import { daysAgo } from "../testing/dates";
import { classList, lists } from "../testing/word-lists";
import { expect, test } from "./support/fixtures";
import { atSizes, boxOf, checkScreen, DESKTOP, expectRoomyTiles, expectToFit, expectToFitWidth, smallPhone } from "./support/layout";
import { disconnect } from "./support/network";

test.use(smallPhone);

test("a game in play, and its dialogs", async ({ game, page }) => {
  await game.open();
  await game.play("WORLD");
  await game.submit("ZZZZZ");
  await checkScreen(page.getByText("Not valid word"));

  await game.click("Help");
  await checkScreen(page.getByRole("heading", { name: "Repeated letters" }), expectToFitWidth);
  await game.click("Open Settings");
  await checkScreen(game.dialog.getByText("High contrast"), expectToFitWidth);
  await game.click("Close", "Menu");
  await checkScreen(game.button("Past games"));
  await game.click("New game");
  await checkScreen(game.button("Start new game"));
  await game.click("Keep playing", "Menu", "Give up");
  await checkScreen(game.button("Give up"));
  await game.click("Keep playing", "Menu", "Archive");
  await checkScreen(page.getByText("A dot means"));
  await game.closeDialogs();

  await disconnect(page);
  await game.press(...Array(5).fill("Backspace"), ..."crane", "Enter");
  await checkScreen(page.getByText("reach the server"));
});

test("a board that is missing", async ({ game, page }) => {
  await page.goto("/?game=unknown");
  await checkScreen(game.button("Start new game"));
  await page.goto("/?language=nowhere");
  await expect(page.getByText("No such word list")).toBeVisible();
  await expectToFit(page);
});

test("practice that is won with a hint", async ({ game, page }) => {
  await game.open();
  await game.click("Hint");
  await checkScreen(game.button(/^Try /));
  await game.play("APPLE", "WORLD", "HELLO");
  await checkScreen(game.button(/Meaning$/));
  await game.click("Review");
  await checkScreen(page.locator(".turns li").last(), expectToFitWidth);
});

test("practice that is lost", async ({ game, page }) => {
  await game.open({ secret: "tiger" });
  await game.play(...wrongWords);
  await checkScreen(game.button(/Meaning$/));
  await expect(page.getByText("Game over", { exact: true })).toBeVisible();
  await game.click(/Meaning$/);
  await checkScreen(game.dialog.getByText("Written by a language model"), expectToFitWidth);
  await game.closeDialogs();
  await page.evaluate(() => Object.defineProperties(navigator, { share: { value: undefined }, clipboard: { value: undefined } }));
  await game.click("Share");
  await checkScreen(game.dialog.getByRole("textbox"));
});

test("a daily that is won, and the player's records", async ({ game, page }) => {
  await game.win(await game.visit(), "JUMPS");
  await checkScreen(page.getByText("Best streak 1"));
  await expectRoomyTiles(page);
  await page.locator(".crowd").click();
  await checkScreen(game.dialog.getByText("You are compared"), expectToFitWidth);

  for (const days of [5, 6]) {
    const puzzle = await game.api.daily(daysAgo(days));
    await game.player.playPuzzle(puzzle, await game.api.secretOf(puzzle));
  }
  await game.click("Close", "Statistics");
  const bars = game.dialog.getByRole("region", { name: "Daily" }).locator("li b");
  await checkScreen(bars.first(), expectToFitWidth);
  await atSizes(page, [DESKTOP], async () => {
    const [two, one, none] = await bars.evaluateAll((all) => all.map((bar) => bar.clientWidth));
    expect(two).toBeGreaterThan(one * 1.5);
    expect(one).toBeGreaterThan(none * 1.5);
  });
  await game.click("Close", "Menu", "Past games");
  await checkScreen(game.dialog.getByRole("listitem").first(), expectToFitWidth);
});

test("making a challenge", async ({ game, page }) => {
  await game.visit();
  await game.menu("Challenge a friend");
  await game.field("Your word").fill("mnago");
  await game.click("Create link");
  await checkScreen(game.button("Keep it"));
  await game.field("Your word").fill("");
  await game.click("Create link");
  await checkScreen(game.button("No thanks"));

  // The second half of a slow double tap on Create link must not close the link's dialog.
  await page.mouse.move(2, 2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(game.field("Link")).toBeVisible();
});

test("playing a challenge", async ({ game, page }) => {
  await game.openChallenge({ secret: "mnago", difficulty: "ultra", hints: false }, widestName);
  await checkScreen(page.getByText("Unlisted word"));

  const puzzle = await game.openChallenge();
  await (await game.api.newPlayer(widestName)).playPuzzle(puzzle, "HELLO");
  await expectRoomyTiles(page);
  await game.click("Hint");
  await expect(game.button(/^Try /)).toBeVisible();
  await game.play("WORLD", "HELLO");
  await expect(page.locator(".ending").getByRole("textbox")).toBeVisible();
  await expectRoomyTiles(page);
  await game.click("Results");
  await checkScreen(game.dialog.getByText(widestName), expectToFitWidth);

  await game.openChallenge();
  await game.play(...wrongWords);
  await checkScreen(page.getByText("0% solved it"));
});

test("the player, and their devices", async ({ game, page }) => {
  await game.visit();
  await game.play("JUMPS");
  await game.player.addDevice();
  await game.menu("Player");
  await checkScreen(game.button("Your devices"));
  const download = page.waitForEvent("download");
  await game.click("Download my data");
  expect((await download).suggestedFilename()).toBe(`Fivesix-${daysAgo(0)}.json`);
  expect(String(await (await (await download).createReadStream()).toArray())).toContain("JUMPS");

  await game.click("Sign in another device");
  await checkScreen(page.getByRole("img", { name: "QR code" }));
  await game.click("Close", "Your devices");
  await checkScreen(game.dialog.getByRole("listitem").nth(1));
  await game.click("Close", "Delete everything");
  await checkScreen(game.dialog.getByText("cannot be undone"));
});

test("signing in and being signed out", async ({ game, page }) => {
  await game.visit();
  await game.menu("Player", "Sign in here");
  await game.field("Code").fill("ZZZZ-ZZZZ");
  await game.click("Sign in");
  await checkScreen(game.dialog.getByRole("alert"));

  await game.closeDialogs();
  await game.play("JUMPS");
  await page.goto(`/#pair=${await (await game.api.newPlayer()).pairingCode()}`);
  await checkScreen(game.button("Switch player"));

  await game.closeDialogs();
  await game.player.signOutFromAfar();
  await page.reload();
  await checkScreen(game.button("Sign in"));
  await game.menu("Player");
  await checkScreen(game.button("Sign in here"));
});

test("making a group", async ({ game, page }) => {
  await game.visit();
  await game.menu("Groups");
  await checkScreen(game.button("New group"));
  await game.click("New group", "Create group");
  await checkScreen(game.dialog.getByRole("alert"));
  await game.field("Group name").fill("Class 4B");
  await game.click("Create group");
  await checkScreen(game.button("No thanks"));

  // A classroom's screen.
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect(game.button("Share")).toBeInViewport({ ratio: 0.99 });
  expect((await boxOf(page.getByRole("img", { name: "QR code" }))).width).toBeGreaterThan(500);
});

test("joining a group", async ({ game, page }) => {
  await page.goto(`/#join=${(await game.api.newGroup()).group.invite_code}`);
  await checkScreen(game.field("Your name"));
  await game.click("Played in another browser? Sign in first");
  await checkScreen(game.field("Link"));
  await game.closeDialogs();
  await game.menu("Groups", "Join with a code");
  await game.field("Code or link").fill("A".repeat(16));
  await game.joinAs("Ben");
  await checkScreen(game.dialog.getByRole("alert"));
});

test("a group in which two have won, one is playing and one has not begun", async ({ game, page }) => {
  const { api } = game;
  const { owner, group } = await api.newGroup({ name: widestName });
  const daily = await api.daily();
  const secret = await api.secretOf(daily);
  await owner.playPuzzle(daily, "JUMPS", "ZESTS", "JOLTS", secret);
  await (await api.newMember(group, widestName)).playPuzzle(daily, secret);
  await (await api.newMember(group, "Cleo")).playPuzzle(daily, "ZESTS");
  await api.newMember(group, "M".repeat(32));
  await game.becomePlayer(owner);
  await game.visit();
  await expect(page.getByText("Rank 2 of 2")).toBeVisible();
  await expectRoomyTiles(page);

  for (const name of ["Family", "Zebras"]) await owner.post("/groups", { name });
  await page.reload();
  await checkScreen(page.getByText("Rank 2 of 2"));
  await game.click(/^WWW/);
  await checkScreen(page.locator(".member-cards > li").nth(2), expectToFitWidth);
  await game.dialog.getByRole("radio", { name: "Week" }).check();
  await checkScreen(page.locator(".standings tbody tr").nth(3), expectToFitWidth);
  const [six, three] = await page.locator(".points-bar").evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
  expect(six / three).toBeCloseTo(2, 0);
  await game.click(/^4 members/);
  await checkScreen(game.button("Delete group"), expectToFitWidth);

  for (let count = 3; count < 50; count++) await owner.post("/groups", { name: `Group ${count}` });
  await page.setViewportSize(DESKTOP);
  await page.reload();
  await game.click(/all your groups/i);
  await expect(game.dialog.getByRole("listitem")).toHaveCount(50);
  await expect(game.button("New group")).toBeInViewport();
});

test("a class's list", async ({ page, gameOn }) => {
  const game = await gameOn({ lists: classList() });
  const daily = await game.visit("/?language=class");
  await game.click("Settings");
  await expect(game.field("Letters")).toBeVisible();
  await expectToFitWidth(page);
  await game.closeDialogs();
  await game.win(daily);
  await checkScreen(page.getByRole("banner").getByText("Year 3 spellings"));
});

test("Hebrew, which runs from the right on the board and the keys, in a hint, in a share and in the review", async ({ page, gameOn }) => {
  const fromTheRight = (tiles) => tiles.evaluateAll((all) => all.sort((a, b) => b.getBoundingClientRect().x - a.getBoundingClientRect().x).map((tile) => tile.textContent).join(""));
  const game = await gameOn({ lists: { he: lists.he } });
  await game.open({ language: "he", secret: "מחברת" });
  await game.play("תלמיד");
  await game.expectRow(0, "תלמיד", "PAPAA");
  expect(await fromTheRight(game.tiles(0))).toBe("תלמיד");
  expect(await fromTheRight(page.locator(".fs-keys").first().locator("button"))).toMatch(/^אבגד/);

  await game.click("Hint", "Try מחברת");
  expect(await fromTheRight(game.tiles(1))).toBe("מחברת");
  await game.tap("Backspace", "ת", "Enter");
  await checkScreen(page.getByText("You win!"));
  expect(await game.share()).toBe(`Fivesix 2/6 (1 hint)\n\n\u200f🟨⬛🟨⬛⬛\u200f\n\u200f🟩🟩🟩🟩🟩\u200f\n\n${game.url}/`);
  await game.click("Review");
  await expect.poll(() => fromTheRight(game.dialog.locator(".turns li").first().locator(".fs-tile"))).toBe("תלמיד");
});

test.describe("a first visit", () => {
  test.use({ firstVisit: true });

  test("to a server that keeps nothing, whose note costs the board and the keys no room", async ({ game: lasting, page, gameOn }) => {
    const note = page.getByText("Nothing is kept when this server restarts");
    const places = () => Promise.all([".fs-board", ".fs-keyboard"].map((part) => boxOf(page.locator(part))));
    await lasting.visit();
    await checkScreen(lasting.button("Got it"));
    const usual = await places();

    const game = await gameOn({ flags: ["--store", "memory"] });
    const daily = await game.visit();
    await expect(note).toBeInViewport({ ratio: 1 });
    await expect(game.button("Got it")).toBeInViewport({ ratio: 1 });
    expect(await places()).toEqual(usual);
    await game.win(daily);
    await expect(note).toBeVisible();
    await expectToFit(page);
  });
});
