// --public-url: the site under a path of a newspaper's host, behind nginx.

import { request as httpRequest } from "node:http";
import { expect } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { forwardTo, test as gatewayTest } from "./support/gateway";
import { test } from "./support/nginx";
import { operatorKey, pageColour, untilKept, writeTheme } from "./support/own-site";
import { askForChallenge, showCode, topDialog } from "./support/player";
import { offerSharing } from "./support/sharing";

test("the game is played and shared, from a link with no final slash", async ({ page, otherDevice, startBehindNginx }) => {
  const { url } = await startBehindNginx();
  const game = new GamePage(page, url);
  const daily = await game.visit(`${url}?language=en`);
  expect(page.url()).toBe(`${url}/?language=en`);
  await game.win(daily);
  const shared = await offerSharing(page, { sheet: "works" });
  await game.button("Share").click();
  await expect.poll(() => shared[0]?.text).toContain(`\n${url}/?date=${daily.date}`);

  await showCode(game);
  await otherDevice.page.goto(await topDialog(game).getByLabel("Link").inputValue());
  await expect(otherDevice.message).toHaveText("You win!");
  expect((await game.client.send("POST", "/games")).headers().location).toContain(`${url}/games/`);
});

test("links follow the public address when the page was reached at another", async ({ page, startServer }) => {
  const url = "https://news.example/puzzle/";
  const game = new GamePage(page, (await startServer("--public-url", url)).url);
  await game.win(await game.visit());
  const shared = await offerSharing(page, { clipboard: "works" });
  await game.button("Share").click();
  await expect.poll(() => shared[0]?.text).toContain(`\n${url}?date=`);
  await game.menu("Challenge a friend");
  await askForChallenge(game, "crane");
  expect(await game.field("Link").inputValue()).toContain(`${url}?puzzle=`);
  await page.reload();
  await showCode(game);
  expect(await topDialog(game).getByLabel("Link").inputValue()).toContain(`${url}#pair=`);
});

for (const slash of ["", "/"]) {
  test(`/docs${slash} can be tried, and /admin${slash} takes the key`, async ({ page, startBehindNginx }) => {
    const { url } = await startBehindNginx("--name", "The Daily Word", "--operator-key", operatorKey, "--theme", await writeTheme());
    await page.goto(`${url}/docs${slash}`);
    await expect(page).toHaveTitle(/^The Daily Word API/);
    const form = page.locator('[id$="-createGame"]');
    await form.locator(".opblock-summary-control").click();
    const created = page.waitForResponse(`${url}/games`);
    await form.getByRole("button", { name: "Execute" }).click();
    expect((await created).status()).toBe(201);

    await page.goto(`${url}/admin${slash}`);
    await page.getByLabel("Key", { exact: true }).fill(operatorKey);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("grid")).toBeVisible();
    await expect(page).toHaveTitle(/The Daily Word/);
    expect(await pageColour(page)).toBe("rgb(255, 241, 229)");
    expect(await page.content()).not.toContain("Fivesix");
  });
}

test("each reader has a rate limit of their own, whatever they claim to be", async ({ startBehindNginx }) => {
  const { url } = await startBehindNginx("--rate-limit", "1");
  const statusFrom = (localAddress: string, claimed: string) =>
    new Promise((done, fail) => {
      const options = { localAddress, agent: false, headers: { "X-Forwarded-For": claimed } };
      httpRequest(`${url}/languages`, options, (reply) => done(reply.resume().statusCode)).on("error", fail).end();
    });
  const statuses = await Promise.all(Array.from({ length: 50 }, (_, n) => statusFrom("127.0.0.2", `192.0.2.${n}`)));
  expect(statuses).toContain(429);
  expect(await statusFrom("127.0.0.3", "127.0.0.2")).toBe(200);
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("it keeps to its path, and opens with its theme while the server is down", async ({ page, context, request, startBehindNginx }) => {
    const { url, server } = await startBehindNginx("--theme", await writeTheme());
    const game = new GamePage(page, url);
    await game.visit();
    const browser = await context.newCDPSession(page);
    const { errors, manifest } = await browser.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: `${url}/`, scope: `${url}/` });
    for (const picture of [manifest.icons?.[0]?.url, await page.locator('meta[property="og:image"]').getAttribute("content")]) {
      expect(picture).toContain(`${url}/theme/`);
      await expect(await request.get(picture as string)).toBeOK();
    }

    await untilKept(page);
    await server.stop();
    await browser.send("Network.clearBrowserCache");
    await page.reload();
    await expect(game.key("Enter")).toBeVisible();
    expect(await pageColour(page)).toBe("rgb(255, 241, 229)");
    await page.locator(".brand img").evaluate((logo: HTMLImageElement) => logo.decode());
  });
});

gatewayTest("two sites under one origin keep their players apart", async ({ page, gateway, startServer }) => {
  const [a, b] = await Promise.all(["/a", "/b"].map(async (path) => forwardTo((await startServer("--public-url", gateway.url + path)).url, path)));
  gateway.answer = (request, reply) => (request.url?.startsWith("/a") ? a : b)(request, reply);
  const game = new GamePage(page, gateway.url);
  for (const [path, word] of [["/a/", "JUMPS"], ["/b/", "ZESTS"]]) {
    await game.visit(gateway.url + path);
    await game.play(word);
  }
  await page.goto(`${gateway.url}/a/`);
  await game.expectRow(0, "JUMPS");
  await expect(game.scoredTiles).toHaveCount(5);
  await game.play("ZESTS");
});
