import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { dropNextReply } from "./support/network";
import {
  addDevice,
  beginPlaying,
  codeFor,
  devicesOf,
  dropNextDeletion,
  enterCode,
  pressInDialog,
  showCode,
  statusOf,
  topDialog,
  typeCode,
  watchNewPlayers,
} from "./support/player";

async function askToSignOut(game: GamePage, device: string) {
  await game.menu("Player");
  await pressInDialog(game, "Your devices");
  await topDialog(game).getByRole("listitem").filter({ hasText: device }).getByRole("button").click();
}

async function askToSignOutElsewhere(game: GamePage) {
  await game.menu("Player");
  await pressInDialog(game, "Your devices", "Sign out everywhere else");
}

test("a typed code signs in a device that has no player, with a token of its own", async ({ game, page, otherDevice: phone }) => {
  const player = await beginPlaying(game);
  const code = await showCode(game);
  await expect(topDialog(game).getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(game.field("Link")).toHaveValue(`${game.api}/#pair=${code}`);
  expect(await page.content()).not.toContain(player.token);

  const made = watchNewPlayers(phone);
  await phone.visit();
  await enterCode(phone, ` ${code.toLowerCase().replace("-", " ")} `);
  await phone.expectRow(0, "JUMPS");
  await expect(phone.dialog).toHaveCount(0);
  await expect(phone.page.getByText("You are signed in")).toBeVisible();
  expect(made).toEqual([]);
  expect(phone.token).not.toBe(player.token);
  await expect(topDialog(game)).toContainText("The other device is now signed in");
});

test("a code's link signs a device in, and is left in no address", async ({ game, otherDevice: phone }) => {
  const code = await codeFor(await beginPlaying(game));
  await phone.page.goto(`${game.api}/#pair=${code}`);
  await phone.expectRow(0, "JUMPS");
  expect(phone.page.url()).toBe(`${game.api}/`);
});

for (const fragment of ["pair", "player"]) {
  test(`a #${fragment}= link can be pasted in place of a code`, async ({ game, otherDevice: phone }) => {
    const player = await beginPlaying(game);
    await phone.visit();
    await enterCode(phone, `${game.api}/#${fragment}=${fragment === "pair" ? await codeFor(player) : player.token}`);
    await phone.expectRow(0, "JUMPS");
  });
}

test("a code that is mistyped or used is refused, and costs nothing", async ({ game, page }) => {
  const stranger = await game.client.newPlayer();
  const used = await codeFor(stranger);
  await stranger.post("/sign-in", { pairing_code: used });
  const player = await beginPlaying(game);

  await enterCode(game, "ABC");
  await expect(topDialog(game).getByRole("alert")).toContainText("eight letters and digits");
  await typeCode(game, used);
  await pressInDialog(game, "Switch player");
  await expect(topDialog(game).getByRole("alert")).toContainText("That code does not work");
  await expect(game.field("Code")).toHaveValue(used);

  await page.goto("about:blank");
  await page.goto(`/#pair=${used}`);
  await pressInDialog(game, "Switch player");
  await expect(page.getByText("That code no longer works")).toBeVisible();
  await game.expectRow(0, "JUMPS");
  expect(await statusOf(player)).toBe(200);
});

for (const way of ["typed", "in a link"]) {
  test(`a code ${way} is not spent until the player agrees to be replaced`, async ({ game, otherDevice: phone }) => {
    const code = await codeFor(await beginPlaying(game));
    const replaced = await beginPlaying(phone, "ZESTS");
    const elsewhere = await addDevice(replaced);
    await (way === "typed" ? enterCode(phone, code) : phone.page.goto(`${game.api}/#pair=${code}`));
    await expect(topDialog(phone)).toContainText("games of its own");
    await pressInDialog(phone, "Cancel");
    await phone.expectRow(0, "ZESTS");

    await (way === "typed" ? typeCode(phone, code) : phone.page.goto(`${game.api}/#pair=${code}`));
    await pressInDialog(phone, "Switch player");
    await phone.expectRow(0, "JUMPS");
    // The player who was replaced no longer has this device in their list.
    await expect.poll(() => devicesOf(elsewhere)).toHaveLength(1);
  });
}

test("a player who has not played is replaced without a question", async ({ game, otherDevice: phone }) => {
  const code = await codeFor(await beginPlaying(game));
  await phone.practise();
  await enterCode(phone, code);
  await phone.expectRow(0, "JUMPS");
});

test("a sign-in whose reply is lost adds one device", async ({ game, otherDevice: phone }) => {
  const player = await beginPlaying(game);
  await dropNextReply(phone.page, "**/sign-in");
  await phone.visit();
  await enterCode(phone, await codeFor(player));
  await phone.expectRow(0, "JUMPS");
  expect(await devicesOf(player)).toHaveLength(2);
});

test("a reload while the sign-in is on its way does not waste the code", async ({ game, otherDevice: phone }) => {
  const player = await beginPlaying(game);
  await phone.page.route("**/sign-in", (route) => route.fetch(), { times: 1 });
  await phone.page.goto(`${game.api}/#pair=${await codeFor(player)}`);
  await expect.poll(() => devicesOf(player)).toHaveLength(2);
  await phone.page.reload();
  await phone.expectRow(0, "JUMPS");
  expect(await devicesOf(player)).toHaveLength(2);
});

test("a code runs out after ten minutes, however wrong the phone's clock is", async ({ game, page }) => {
  await page.clock.install({ time: Date.now() + 25 * 60_000 });
  await beginPlaying(game);
  const code = await showCode(game);
  await expect(topDialog(game).getByRole("timer")).toHaveText(/^Runs out in (10:00|9:\d\d)$/);
  await page.clock.fastForward("10:00");
  await expect(topDialog(game)).toContainText("This code has run out");
  await expect(topDialog(game)).not.toContainText(code);
  await pressInDialog(game, "Get a new code");
  await expect(topDialog(game).getByRole("timer")).toHaveText(/^Runs out in (10:00|9:\d\d)$/);
  await expect(topDialog(game)).not.toContainText(code);
});

test("another device is signed out from the list, even if the reply is lost", async ({ game }) => {
  const player = await beginPlaying(game);
  const other = await addDevice(player);
  await dropNextDeletion(game);
  await askToSignOut(game, "Another device");
  expect(await statusOf(other)).toBe(200);
  await pressInDialog(game, "Sign out");
  await expect(topDialog(game)).toContainText("That device is signed out");
  await expect(topDialog(game).getByRole("listitem")).toContainText(["This device"]);
  await expect(topDialog(game).getByRole("listitem")).toHaveCount(1);
  expect([await statusOf(other), await statusOf(player)]).toEqual([401, 200]);
});

test("this device signs out, with a warning if it is the last", async ({ game, page }) => {
  const player = await beginPlaying(game);
  await askToSignOut(game, "This device");
  await expect(topDialog(game)).toContainText("This is your only device");
  await pressInDialog(game, "Cancel");

  const other = await addDevice(player);
  await dropNextDeletion(game);
  await topDialog(game).getByRole("listitem").first().getByRole("button").click();
  await expect(topDialog(game)).toContainText("Your games stay on your other devices");
  await pressInDialog(game, "Sign out");
  await expect(page.getByText("You have signed out")).toBeVisible();
  await expect(game.dialog).toHaveCount(0);
  await game.expectRow(0, "", "");
  expect([await statusOf(other), await statusOf(player)]).toEqual([200, 401]);
});

test("signing out everywhere else keeps this device, even if the reply is lost", async ({ game, page }) => {
  const old = await beginPlaying(game);
  const { id } = await old.me();
  const other = await addDevice(old);
  await dropNextReply(page, "**/players/me/token");
  await askToSignOutElsewhere(game);
  expect(await statusOf(other)).toBe(200);
  await pressInDialog(game, "Sign out");
  await expect(topDialog(game)).toContainText("Only this device is signed in now");
  await expect(topDialog(game).getByRole("listitem")).toHaveCount(1);
  expect([await statusOf(other), await statusOf(old)]).toEqual([401, 401]);
  await page.reload();
  await game.expectRow(0, "JUMPS");
  expect((await game.client.me()).id).toBe(id);
});

test("a reload while signing out everywhere else does not lose the player", async ({ game, page }) => {
  const old = await beginPlaying(game);
  await page.route("**/players/me/token", (route) => route.fetch(), { times: 1 });
  await askToSignOutElsewhere(game);
  await pressInDialog(game, "Sign out");
  await expect.poll(() => statusOf(old)).toBe(401);
  await page.reload();
  await game.expectRow(0, "JUMPS");
});

test("a second tab follows a sign-in and a sign-out, and drops its question about the old player", async ({ game, context, otherDevice: phone }) => {
  const newcomer = await beginPlaying(phone, "ZESTS");
  await beginPlaying(game);
  const tab = new GamePage(await context.newPage(), game.api);
  await tab.page.goto("/");
  await tab.menu("Player");
  await pressInDialog(tab, "Delete everything");

  await enterCode(game, await codeFor(newcomer));
  await pressInDialog(game, "Switch player");
  await tab.expectRow(0, "ZESTS");
  await expect(tab.dialog).toHaveCount(0);

  await askToSignOut(game, "This device");
  await pressInDialog(game, "Sign out");
  await tab.expectRow(0, "", "");
  await expect(tab.page.getByText("You have signed out")).toBeVisible();
});
