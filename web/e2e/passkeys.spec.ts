// Passkeys, with Chromium's virtual authenticator, and the cookie in a real browser.

import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { checkScreen, expectToFitWidth, smallPhone } from "./support/layout";

test.use(smallPhone);

/** Passkeys need a host name. */
const onLocalhost = (url: string) => url.replace("127.0.0.1", "localhost");

async function addAuthenticator(page) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("WebAuthn.enable");
  const options = { protocol: "ctap2", transport: "internal", hasResidentKey: true, hasUserVerification: true, isUserVerified: true };
  const { authenticatorId } = await cdp.send("WebAuthn.addVirtualAuthenticator", { options });
  return (method: string, params = {}) => cdp.send(`WebAuthn.${method}`, { authenticatorId, ...params });
}

/** Only two dates are sure to be open at once, so a longer streak cannot be played. */
function lengthenStreak(page, current_streak: number) {
  return page.route("**/players/me/stats?*", async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, daily: { ...json.daily, current_streak } } });
  });
}

test("a streak is offered a passkey, which signs in a new phone until it is removed", async ({ page, otherDevice, origins, server }) => {
  const site = onLocalhost(server.url);
  origins.add(site);
  const game = new GamePage(page, site);
  const keychain = await addAuthenticator(page);
  await lengthenStreak(page, 3);
  await game.win(await game.visit(), "JUMPS");
  await checkScreen(page.getByText("3 days in a row"));
  await game.click("Save a passkey");
  await checkScreen(page.getByText("Passkey saved"));
  await game.menu("Player", "Keep your games safe", "Save a passkey");
  await checkScreen(game.dialog.getByText("has your passkey already"), expectToFitWidth);

  const phone = new GamePage(otherDevice.page, site);
  const [credential] = (await keychain("getCredentials")).credentials;
  await (await addAuthenticator(phone.page))("addCredential", { credential });
  await phone.visit();
  await phone.menu("Player", "Sign in here", "Use a passkey");
  await expect(phone.tiles(0)).toHaveText([..."JUMPS"]);

  await game.click("Close", "Your devices");
  await expect(game.dialog.getByRole("listitem")).toHaveText([/This device/, /Chrome on \w+/, /Passkey/]);
  await checkScreen(game.button("Remove"), expectToFitWidth);
  await game.click("Remove", "Remove");
  await expect(game.dialog.getByText("The passkey is removed")).toBeVisible();
  await phone.menu("Player", "Sign in here", "Use a passkey");
  await expect(phone.dialog.getByText("may have been removed")).toBeVisible();
});

test("where there are no passkeys, a streak is offered a recovery code, once", async ({ game, page }) => {
  await game.win(await game.visit(), "JUMPS");
  await expect(page.getByText("Best streak 1")).toBeVisible();
  await expect(page.getByText("days in a row")).toBeHidden();

  await lengthenStreak(page, 3);
  await page.reload();
  await game.click("Get a code");
  await checkScreen(game.dialog.getByText(/^(\w{4}-){4}\w{4}$/), expectToFitWidth);
  await game.player.delete("/players/me/recovery-code");
  await page.reload();
  await expect(page.getByText("Streak 3")).toBeVisible();
  await game.menu("Player", "Keep your games safe");
  await expect(game.button("Get a recovery code")).toHaveCount(1);
  await expect(page.getByText("days in a row")).toBeHidden();
});

test("the cookie outlasts the storage, is hidden from scripts, and goes to no other route", async ({ game, page, context }) => {
  await game.visit();
  await game.play("JUMPS");
  await expect.poll(() => context.cookies()).toMatchObject([{ httpOnly: true, sameSite: "Strict", path: "/browser/cookies" }]);
  await page.evaluate(() => localStorage.clear());
  const board = page.waitForRequest("**/games/*");
  await page.reload();
  await expect(game.tiles(0)).toHaveText([..."JUMPS"]);
  expect(await (await board).allHeaders()).not.toHaveProperty("cookie");
});
