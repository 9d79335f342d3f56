import type { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { disconnect, dropNextReply } from "./support/network";

async function begin(game: GamePage, word = "JUMPS") {
  await game.visit();
  await game.play(word);
  return game.client;
}

async function moveLink(game: GamePage) {
  await game.menu("Player");
  await game.button("Move to another device").click();
  await expect(game.field("Link")).not.toBeEditable();
  return game.field("Link").inputValue();
}

async function lookAtStatistics(game: GamePage) {
  await game.button("Statistics").click();
  await expect(game.dialog).toContainText("Played");
  await game.closeDialog();
}

const statusOf = async (client: Client) => (await client.send("GET", "/players/me")).status();

test("a link carries a player to a new device, and the token is in no URL sent", async ({ game, otherDevice: phone }) => {
  const sent: string[] = [];
  for (const { page } of [game, phone]) page.on("request", (request) => sent.push(request.url(), request.headers().referer ?? ""));
  const { token } = await begin(game);
  const link = await moveLink(game);
  expect(link).toBe(`${game.api}/#player=${token}`);
  await expect(game.dialog.getByRole("img", { name: /QR/ })).toBeVisible();

  await phone.page.goto(link);
  await phone.expectRow(0, "JUMPS");
  expect(phone.page.url()).toBe(`${game.api}/`);
  await phone.play("ZESTS");
  await game.page.reload();
  await game.expectRow(1, "ZESTS");
  expect(sent.filter((url) => url.split("#")[0].includes(String(token)))).toEqual([]);
});

test("a link asks before it replaces another player", async ({ game, otherDevice: phone }) => {
  await begin(game);
  const link = await moveLink(game);
  await begin(phone, "ZESTS");

  // In the open tab only the fragment changes, so the page does not load again.
  await phone.page.goto(link);
  await expect(phone.button("Switch player")).toBeVisible();
  expect(phone.page.url()).not.toContain("#");
  await phone.closeDialog();
  await phone.page.reload();
  await phone.expectRow(0, "ZESTS");

  await phone.page.goto("about:blank");
  await phone.page.goto(link);
  await phone.button("Switch player").click();
  await phone.expectRow(0, "JUMPS");
});

test("a link with a dead token does not cost the saved player", async ({ game, page }) => {
  const dead = await game.client.newPlayer();
  await dead.send("DELETE", "/players/me");
  await begin(game);
  await page.goto("about:blank");
  await page.goto(`/#player=${dead.token}`);
  await expect(page.getByText("no longer works")).toBeVisible();
  await game.expectRow(0, "JUMPS");
});

test("a link opened without a connection says so, and recovers", async ({ game, otherDevice: phone }) => {
  await begin(game);
  const reconnect = await disconnect(phone.page, "**/players/me");
  await phone.page.goto(await moveLink(game));
  await expect(phone.page.getByText("reach the server")).toBeVisible();
  reconnect();
  await phone.expectRow(0, "JUMPS");
});

test("a name is saved, and markup in it stays text", async ({ game, page }) => {
  const name = "<img src=x>Zoë & 李";
  await game.openChallenge();
  await game.play("HELLO");
  await game.menu("Player");
  await game.field("Name").fill(name);
  await game.button("Save").click();
  await expect.poll(async () => (await game.client.me()).name).toBe(name);
  await game.load(() => page.reload());
  await game.button("Results").click();
  await expect(game.dialog).toContainText(name);
  await game.closeDialog();
  await game.menu("Player");
  await expect(game.field("Name")).toHaveValue(name);
});

test("a replaced token stops working, and a lost reply does not lose the player", async ({ game, page }) => {
  const old = await begin(game);
  const { id } = await old.me();
  await dropNextReply(page, "**/players/me/token");
  await game.menu("Player");
  await game.button("Replace token").click();
  expect(await statusOf(old)).toBe(200);
  await game.button("Replace token").click();
  await expect(game.dialog).toContainText("Token replaced");
  expect(await statusOf(old)).toBe(401);
  await game.load(() => page.reload());
  await game.expectRow(0, "JUMPS");
  expect((await game.client.me()).id).toBe(id);
});

test("a reload while the new token is on its way does not lose the player", async ({ game, page }) => {
  const old = await begin(game);
  await page.route("**/players/me/token", (route) => route.fetch(), { times: 1 });
  await game.menu("Player");
  await game.button("Replace token").click();
  await game.button("Replace token").click();
  await expect.poll(() => statusOf(old)).toBe(401);
  await page.reload();
  await game.expectRow(0, "JUMPS");
});

test("deleting asks first, then leaves a fresh start", async ({ game, page }) => {
  const old = await begin(game);
  await game.menu("Player");
  await game.button("Delete everything").click();
  expect(await statusOf(old)).toBe(200);
  await game.button("Delete everything").click();
  await game.expectRow(0, "", "");
  await expect(game.dialog).toHaveCount(0);
  expect(await statusOf(old)).toBe(401);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(old.token);
  await game.play("ZESTS");
  expect(await game.client.games()).toHaveLength(1);
});

for (const [when, act] of [
  ["a reload", (game: GamePage) => game.page.reload()],
  ["a guess", (game: GamePage) => game.submit("ZESTS")],
  ["a look at the statistics", lookAtStatistics],
] as const) {
  test(`a server that has forgotten the player is noticed at ${when}, and said once`, async ({ page, startServer }) => {
    const first = await startServer();
    const game = new GamePage(page, first.url);
    const old = await begin(game);
    await first.stop();
    await startServer("--addr", new URL(first.url).host);

    await act(game);
    await expect(page.getByText("new player")).toBeVisible();
    await expect(game.scoredTiles).toHaveCount(0);
    await game.press(...Array<string>(5).fill("Backspace"));
    await game.play("JUMPS");
    expect(game.token).not.toBe(old.token);
    await game.load(() => page.reload());
    await game.expectRow(0, "JUMPS");
    await expect(page.getByText("new player")).toHaveCount(0);
  });
}

test("past games come a page at a time, newest first, and open", async ({ game, page }) => {
  const player = await game.client.newPlayer();
  await player.play({ secret: "crane" }, "WORLD", "CRANE");
  // Never played, so never listed.
  await player.play({});
  for (let i = 0; i < 20; i++) await player.play({ secret: "hello" }, "HELLO");
  await game.loadPuzzle(() => page.goto(`/#player=${player.token}`));
  await game.menu("Past games");
  const items = game.dialog.getByRole("listitem");
  await expect(items).toHaveCount(20);
  const more = game.dialog.getByRole("button", { name: /more/i });
  await more.click();
  await expect(items).toHaveCount(21);
  await expect(more).toHaveCount(0);
  await items.last().locator("a, button").click();
  await game.expectRow(1, "CRANE", "CCCCC");
});
