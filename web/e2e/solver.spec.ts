import { expectAccessible } from "./support/axe";
import { test as base, expect } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { expectNoSidewaysScrolling, expectToFitSmallPhone, smallPhone } from "./support/layout";
import { holdReplies } from "./support/network";
import { operatorFlags } from "./support/word-lists";

// Eleven answers keep the solver quick.
const test = base.extend({
  game: async ({ page, startServer }, provide) => provide(new GamePage(page, (await startServer(...(await operatorFlags("en")))).url)),
});
test.use(smallPhone);

const hintRoute = "**/games/*/hints";
const suggestion = (game: GamePage) => game.page.getByRole("button", { name: /^Try / });

test("a hint is announced, fills the row, and goes with the next guess", async ({ game, page }) => {
  await game.open({ secret: "apple" });
  await game.type("AB");
  await expect(game.button("Hint")).toHaveAccessibleDescription(/count/);
  await game.button("Hint").press("Enter");
  await expect(suggestion(game)).toHaveAccessibleDescription("11 possible words");
  const word = (await suggestion(game).innerText()).replace("Try ", "");
  await expect(page.locator("[aria-live]").filter({ hasText: `Try ${word}. 11 possible words` })).toHaveCount(1);
  await expect(game.message).toBeEmpty();
  await expectToFitSmallPhone(page);
  await expectAccessible(page);

  await page.keyboard.press("Enter");
  await game.expectRow(0, word);
  await page.keyboard.press("Enter");
  await expect(game.scoredTiles).toHaveCount(5);
  await expect(suggestion(game)).toHaveCount(0);
  await expect(game.button("Hint")).toBeVisible();
});

test("a hint begins a puzzle, and shows in its ranking", async ({ game, page }) => {
  await game.openChallenge();
  await game.button("Hint").click();
  await expect(suggestion(game)).toBeVisible();
  await game.play("HELLO");
  await expect(game.button("Practice game")).toBeVisible();
  await expectToFitSmallPhone(page);
  await game.button("Results").click();
  await expect(game.dialog.locator("tbody tr")).toContainText(["1 hint"]);
  await expect(game.dialog.getByText("Wins by attempts")).toBeVisible();
});

test("a hint outlasts a busy server", async ({ game, page }) => {
  await game.open();
  await page.route(hintRoute, (route) => route.fulfill({ status: 503, headers: { "Retry-After": "1" } }), { times: 1 });
  await game.button("Hint").click();
  await expect(game.message).toContainText("busy");
  await expect(suggestion(game)).toBeVisible();
});

test("a slow hint does not hold up play, and is not shown a turn late", async ({ game, page }) => {
  await game.open();
  const release = await holdReplies(page, hintRoute);
  await game.button("Hint").click();
  await game.play("WORLD");
  const arrived = page.waitForResponse(hintRoute);
  release();
  await arrived;
  await game.button("Hint").click();
  await expect(suggestion(game)).toHaveAccessibleDescription("1 possible word");
});

test("a hint says when no word fits", async ({ game, page }) => {
  await game.open({ secret: "qqqqq", dictionary: false });
  await game.play("QQQQA");
  await game.button("Hint").click();
  await expect(page.locator(".hint-bar")).toContainText("No word fits");
});

test("the review shows the field narrowing, turn by turn", async ({ game, page }) => {
  await game.open({ secret: "night" });
  await game.play("APPLE", "FIGHT", "NIGHT");
  await game.button("Review").click();
  await expect(game.dialog.getByRole("figure").getByRole("listitem")).toHaveText(["Start 11", "APPLE 5", "FIGHT 3", "NIGHT 1"]);
  await expect(game.dialog.locator(".turns li")).toContainText([/From 11 possible words to 5.*Skill\d+Luck\d+/, /5 .* 3/, /among 3/]);
  await expect(game.scoredTiles).toHaveCount(15);
  await expectNoSidewaysScrolling(page);
  await expectAccessible(page);
});
