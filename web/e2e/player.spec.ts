import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { disconnect } from "./support/network";
import { addDevice, beginPlaying, dropNextDeletion, pressInDialog, signOutFromAfar, statusOf, topDialog, watchNewPlayers } from "./support/player";

async function askToDelete(game: GamePage) {
  await game.menu("Player");
  await pressInDialog(game, "Delete everything");
}

const deleted = ({ page }: GamePage) => page.getByText("Everything has been deleted");

test("a released link carries a player to a new device, and the token is in no URL sent", async ({ game, otherDevice: phone }) => {
  const sent: string[] = [];
  for (const { page } of [game, phone]) page.on("request", (request) => sent.push(request.url(), request.headers().referer ?? ""));
  const { token } = await beginPlaying(game);

  await phone.page.goto(`${game.api}/#player=${token}`);
  await phone.expectRow(0, "JUMPS");
  expect(phone.page.url()).toBe(`${game.api}/`);
  await phone.play("ZESTS");
  await game.page.reload();
  await game.expectRow(1, "ZESTS");
  expect(sent.filter((url) => url.split("#")[0].includes(String(token)))).toEqual([]);
});

test("a released link asks before it replaces another player", async ({ game, otherDevice: phone }) => {
  const link = `${game.api}/#player=${(await beginPlaying(game)).token}`;
  await beginPlaying(phone, "ZESTS");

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

test("leaving a player whose token came in a link does not sign out the browsers that share it", async ({ game, page }) => {
  const [shared, next] = [await game.client.newPlayer(), await game.client.newPlayer()];
  await game.loadPuzzle(() => page.goto(`/#player=${shared.token}`));
  await game.loadPuzzle(() => page.goto(`/#player=${next.token}`));
  await game.play("JUMPS");
  expect(await next.games()).toHaveLength(1);
  expect(await statusOf(shared)).toBe(200);
});

test("a link with a dead token does not cost the saved player", async ({ game, page }) => {
  const dead = await game.client.newPlayer();
  await dead.send("DELETE", "/players/me");
  await beginPlaying(game);
  await page.goto("about:blank");
  await page.goto(`/#player=${dead.token}`);
  await expect(page.getByText("no longer works")).toBeVisible();
  await game.expectRow(0, "JUMPS");
});

test("a link opened without a connection says so, and recovers", async ({ game, otherDevice: phone }) => {
  const { token } = await beginPlaying(game);
  const reconnect = await disconnect(phone.page, "**/players/me");
  await phone.page.goto(`${game.api}/#player=${token}`);
  await expect(phone.page.getByText("reach the server")).toBeVisible();
  reconnect();
  await phone.expectRow(0, "JUMPS");
});

test("opening the dialog makes no player, and offers only what needs none", async ({ game }) => {
  const made = watchNewPlayers(game);
  await game.visit();
  await game.menu("Player");
  await pressInDialog(game, "Save");
  await expect(game.dialog.getByRole("button")).toHaveText(["", "Save", "I have a code"]);
  await game.closeDialog();
  expect(made).toEqual([]);
});

test("a player downloads all their data", async ({ game, page }) => {
  const player = await beginPlaying(game);
  await player.post("/puzzles", { secret: "hello" });
  await game.menu("Player");
  const started = page.waitForEvent("download");
  await pressInDialog(game, "Download my data");
  const download = await started;
  expect(download.suggestedFilename()).toMatch(/^Fivesix-\d{4}-\d\d-\d\d\.json$/);
  const saved = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(saved).toEqual(await player.get("/players/me/export"));
  expect(saved).toMatchObject({ games: [{ history: [{ guess: "JUMPS" }] }], puzzles: [{ secret: "HELLO" }] });
});

test("deleting asks first, then leaves a fresh start", async ({ game, page }) => {
  const old = await beginPlaying(game);
  await askToDelete(game);
  expect(await statusOf(old)).toBe(200);
  await pressInDialog(game, "Delete everything");
  await expect(deleted(game)).toBeVisible();
  await game.expectRow(0, "", "");
  await expect(game.dialog).toHaveCount(0);
  expect(await statusOf(old)).toBe(401);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(old.token);
  await game.play("ZESTS");
  expect(await game.client.games()).toHaveLength(1);
});

test("a deletion whose reply is lost is still a deletion", async ({ game }) => {
  await beginPlaying(game);
  await dropNextDeletion(game);
  await askToDelete(game);
  await pressInDialog(game, "Delete everything");
  await expect(deleted(game)).toBeVisible();
});

test("a reload while the deletion is on its way does not pass for a sign-out", async ({ game, page }) => {
  const old = await beginPlaying(game);
  await page.route("**/players/me", (route) => (route.request().method() === "DELETE" ? route.fetch() : route.fallback()));
  await askToDelete(game);
  await pressInDialog(game, "Delete everything");
  await expect.poll(() => statusOf(old)).toBe(401);
  await page.reload();
  await expect(deleted(game)).toBeVisible();
});

test("a deletion that never arrived is not announced at a later sign-out", async ({ game, page }) => {
  const player = await beginPlaying(game);
  await askToDelete(game);
  await disconnect(page, "**/players/me");
  await pressInDialog(game, "Delete everything");
  await expect(topDialog(game)).toContainText("reach the server");
  await page.reload();
  await game.expectRow(0, "JUMPS");

  await signOutFromAfar(player);
  await page.reload();
  await expect(page.getByText("This device was signed out")).toBeVisible();
});

test("a deletion that a sign-out may have overtaken is not called done", async ({ game, page }) => {
  const player = await beginPlaying(game);
  await addDevice(player);
  await askToDelete(game);
  const reconnect = await disconnect(page, "**/players/me");
  await pressInDialog(game, "Delete everything");
  await expect(topDialog(game)).toContainText("reach the server");
  const other = await signOutFromAfar(player);
  reconnect();
  await expect(page.getByText("If another device still has your games")).toBeVisible();
  await expect(deleted(game)).toHaveCount(0);
  expect(await other.games()).toHaveLength(1);
});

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
