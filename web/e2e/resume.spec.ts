import type { Puzzle } from "./support/client";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { holdReplies } from "./support/network";

test("a reload, or a later visit, finds the same practice game", async ({ game, page }) => {
  const { id } = await game.practise();
  await game.play("JUMPS");
  expect((await game.load(() => page.reload())).id).toBe(id);
  await game.expectRow(0, "JUMPS");
  const later = new GamePage(await page.context().newPage(), game.api);
  expect((await later.practise()).id).toBe(id);
});

test("a reload while a reply is on its way costs one attempt", async ({ game, page }) => {
  const id = await game.open();
  const release = await holdReplies(page);
  await game.submit("WORLD");
  await expect.poll(() => game.storedGuesses(id)).toEqual(["WORLD"]);
  await game.load(() => page.reload());
  release();
  await game.expectRow(1, "");
  await game.play("CRANE");
  expect(await game.storedGuesses(id)).toEqual(["WORLD", "CRANE"]);
});

test("a game that expires during play offers a new one", async ({ page, startServer }) => {
  const { url } = await startServer("--game-ttl", "1s");
  const game = new GamePage(page, url);
  const id = await game.open();
  await expect.poll(async () => (await page.request.get(`${url}/games/${id}`)).status()).toBe(404);
  await game.submit("WORLD");
  const next = await game.load(() => game.button("Start new game").click());
  expect(next.id).not.toBe(id);
});

test("a link to an unknown game offers a new one", async ({ game, page }) => {
  await page.goto("/?game=..%2Fhealthz");
  const { id } = await game.load(() => game.button("Start new game").click());
  await game.play("JUMPS");
  expect(await game.storedGuesses(id)).toEqual(["JUMPS"]);
});

test("a game finished elsewhere shows its end at the next guess", async ({ game, page }) => {
  const id = await game.open();
  await page.request.post(`/games/${id}/resign`);
  await game.submit("WORLD");
  await expect(game.message).toHaveText("You lost! HELLO");
});

test("a reload keeps a tab's game when another tab has started a new one", async ({ game, page, context }) => {
  const { id } = await game.practise();
  await game.play("JUMPS");
  const other = new GamePage(await context.newPage(), game.api);
  await other.practise();
  await other.menu("New game");
  await other.load(() => other.button("Start new game").click());
  expect((await game.load(() => page.reload())).id).toBe(id);
});

test("choosing rules while a game in play is still loading does not replace it", async ({ game, page }) => {
  await game.practise();
  await game.play("JUMPS");
  const release = await holdReplies(page, "**/games/*");
  await page.reload();
  await game.choose("Hard");
  release();
  await game.expectRow(0, "JUMPS");
});

test("a friend in mid-game plays on after the challenge's author has left", async ({ game, page }) => {
  const author = await game.client.newPlayer();
  const { id } = await author.post<Puzzle>("/puzzles", { secret: "hello" });
  await page.goto(`/?puzzle=${id}`);
  await game.expectRow(0, "");
  await game.play("WORLD");
  await expect(await author.send("DELETE", "/players/me")).toBeOK();
  await game.load(() => page.reload());
  await game.play("HELLO");
  await expect(game.message).toHaveText("You win!");
});

test("Back leaves a past game for the game that was on the board", async ({ game, page }) => {
  await game.win(await game.visit(), "JUMPS");
  await game.load(() => game.button("Practice").click());
  await game.play("ZESTS");
  await game.menu("Past games");
  await game.dialog.getByRole("listitem").filter({ hasText: "Daily" }).getByRole("button").click();
  await game.expectRow(0, "JUMPS");
  await page.goBack();
  await game.expectRow(0, "ZESTS");
  await expect(page).toHaveURL("/");
});
