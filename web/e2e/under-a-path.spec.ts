// --public-url: the site under a path of a newspaper's host, behind nginx.

import { request as httpRequest } from "node:http";
import { operatorKey } from "../testing/server";
import { openEditor } from "./support/editor";
import { expect } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { forwardTo, test as gatewayTest } from "./support/gateway";
import { test } from "./support/nginx";
import { pageColour, untilKept, writeTheme } from "./support/own-site";

test("the game is played, shared and kept, from a link with no final slash", async ({ page, otherDevice, startBehindNginx }) => {
  const { url } = await startBehindNginx();
  const game = new GamePage(page, url);
  const daily = await game.visit(`${url}?language=en`);
  expect(page.url()).toBe(`${url}/?language=en`);
  await game.win(daily);
  expect(await game.share()).toContain(`\n${url}/?date=${daily.date}`);

  expect(await page.context().cookies()).toMatchObject([{ path: `${new URL(url).pathname}/browser/cookies` }]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(game.message).toHaveText("You win!");

  await game.menu("Player", "Sign in another device");
  await otherDevice.page.goto(await game.field("Link").inputValue());
  await expect(otherDevice.message).toHaveText("You win!");
  expect((await game.api.send("POST", "/games")).headers.get("Location")).toContain(`${url}/games/`);
});

for (const slash of ["", "/"]) {
  test(`/docs${slash} can be tried, and /admin${slash} takes the key`, async ({ page, startBehindNginx }) => {
    const { url } = await startBehindNginx({ flags: ["--name", "The Daily Word", "--operator-key", operatorKey, "--theme", await writeTheme()] });
    await page.goto(`${url}/docs${slash}`);
    await expect(page).toHaveTitle(/^The Daily Word API/);
    const form = page.locator('[id$="-createGame"]');
    await form.locator(".opblock-summary-control").click();
    const created = page.waitForResponse(`${url}/games`);
    await form.getByRole("button", { name: "Execute" }).click();
    expect((await created).status()).toBe(201);

    await openEditor(page, `${url}/admin${slash}`);
    await expect(page).toHaveTitle(/The Daily Word/);
    expect(await pageColour(page)).toBe("rgb(255, 241, 229)");
    expect(await page.content()).not.toContain("Fivesix");
  });
}

test("each reader has a rate limit of their own, whatever they claim to be", async ({ startBehindNginx }) => {
  const { url } = await startBehindNginx({ flags: ["--rate-limit", "1"] });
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
    const { url, server } = await startBehindNginx({ flags: ["--theme", await writeTheme()] });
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
  const [a, b] = await Promise.all(["/a", "/b"].map(async (path) => forwardTo((await startServer({ flags: ["--public-url", gateway.url + path] })).url, path)));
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
