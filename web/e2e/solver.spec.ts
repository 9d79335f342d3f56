import { expectAccessible } from "./support/axe";
import type { Puzzle } from "./support/client";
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
  await expect(game.dialog.locator("tbody tr")).toContainText(["1+ 1 hint"]);
  await expect(game.dialog.getByRole("table")).toHaveAccessibleName(/attempts plus hints/);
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

test("a hint is kept over a reload, until the next guess", async ({ game, page }) => {
  const id = await game.open({ secret: "night" });
  await game.button("Hint").click();
  const offered = await suggestion(game).innerText();
  await game.load(() => page.reload());
  await expect(suggestion(game)).toHaveText(offered);
  await game.client.post(`/games/${id}/guesses`, { guess: "apple" });
  await game.load(() => page.reload());
  await expect(game.button("Hint")).toBeVisible();
});

test("Hint stays in view after a refused word", async ({ game, page }) => {
  await game.open();
  await game.submit("ZZZZZ");
  await expect(game.message).toHaveText("Not valid word");
  await expectToFitSmallPhone(page);
  await game.button("Hint").click();
  await expect(suggestion(game)).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(game.message).toHaveText("Not valid word");
  await expect(suggestion(game)).toBeVisible();
});

base("a long refusal leaves room for the hint's word", async ({ game, page }) => {
  await game.open({ language: "fr", secret: "tigre", difficulty: "ultra" });
  await game.play("CRANE");
  await game.button("Indice").click();
  await expect(page.getByRole("button", { name: /^Essayez / })).toBeVisible();
  await game.submit("BRISE");
  await expect(game.message).toHaveText("La 2e lettre ne peut pas être un R");
  await expectToFitSmallPhone(page);
});

test("for a name, the hint and the review say that the solver cannot know it", async ({ game, page }) => {
  await game.open({ secret: "priya" });
  await game.button("Hint").click();
  await expect(suggestion(game)).toHaveAccessibleDescription(/solver cannot know it/);
  await expectToFitSmallPhone(page);
  await game.play("APPLE");
  await game.button("Hint").click();
  await expect(game.button("Hint")).toHaveAccessibleDescription(/solver cannot know it/);
  await game.play("PRIYA");
  await game.button("Review").click();
  await expect(game.dialog).toContainText("solver could not know it");
  await expect(game.dialog).not.toContainText("possible");
});

base.describe("among rhymes", () => {
  const test = base.extend({
    game: async ({ page, startServer }, provide) => provide(new GamePage(page, (await startServer(...(await operatorFlags("rhymes")))).url)),
  });

  test("a hint says when its word only rules letters out", async ({ game, page }) => {
    await game.open({ language: "rhymes", secret: "match" });
    await game.play("CATCH");
    await game.button("Hint").click();
    await expect(game.button("Try BLIMP")).toHaveAccessibleDescription("5 possible words Only rules letters out");
    await expectToFitSmallPhone(page);
  });

  test("a hint has nothing to suggest when only a blocked word fits", async ({ game }) => {
    await game.open({ language: "rhymes", secret: "ratch" });
    await game.play("CATCH");
    await game.button("Hint").click();
    await expect(game.button("Hint")).toHaveAccessibleDescription("The solver has no word to suggest");
  });

  test("the review finds no fault with a winning guess", async ({ game }) => {
    await game.open({ language: "rhymes", secret: "match" });
    await game.play("CATCH", "MATCH");
    await game.button("Review").click();
    const winning = game.dialog.locator(".turns li").last();
    await expect(winning).toContainText("Skill100");
    await expect(winning).not.toContainText("would play");
  });
});

base("with the English list, the solver keeps to answers, and the counts for a plural only fall", async ({ game }) => {
  await game.open({ secret: "games" });
  await game.button("Hint").click();
  const word = (await suggestion(game).innerText()).replace("Try ", "");
  expect(await game.client.post("/games", { secret: word })).toMatchObject({ secret_from: "answers" });

  await game.play("CRANE", "MOIST", "DAMES", "GAMES");
  await game.button("Review").click();
  await expect(game.dialog.locator(".funnel b")).toHaveCount(5);
  const counts = (await game.dialog.locator(".funnel b").allInnerTexts()).map((count) => Number(count.replace(",", "")));
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  expect(counts.at(-1)).toBe(1);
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

test("a challenge that forbids hints has no Hint button, before its game begins or after", async ({ game, page }) => {
  const { id } = await (await game.client.newPlayer()).post<Puzzle>("/puzzles", { secret: "hello", hints: false });
  await game.loadPuzzle(() => page.goto(`${game.api}/?puzzle=${id}`));
  await expect(game.button("Hint")).toHaveCount(0);
  await game.play("WORLD");
  await expect(game.button("Hint")).toHaveCount(0);
});
