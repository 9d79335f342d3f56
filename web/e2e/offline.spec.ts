// The service worker: the page opens without the server, and a new release still reaches it.

import type { RequestListener } from "node:http";
import type { Page } from "@playwright/test";
import { expect } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { forwardTo, test } from "./support/gateway";
import { untilKept } from "./support/own-site";
import { hostSeparately } from "./support/separate-host";

test.use({ serviceWorkers: "allow" });

/** Lists the paths in all the site's caches, but for the script that only older browsers load. */
function keptPaths(page: Page) {
  return page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().map(({ url }) => new URL(url).pathname).filter((path) => !path.includes("/fallbacks-")).sort();
  });
}

/** Lists the assets that the page has fetched. */
function usedPaths(page: Page) {
  return page.evaluate(() => {
    const paths = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
    return [...new Set(paths)].filter((path) => path.includes("/assets/")).sort();
  });
}

const mainScript = (page: Page) => page.locator("script[type=module]").getAttribute("src");

/** Without this, the browser's ordinary cache could stand in for the worker's. */
async function emptyHttpCache(page: Page) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

async function expectHelpToOpen(game: GamePage) {
  await game.click("Help");
  await expect(game.dialog).toContainText(/repeated letters/i);
  await game.closeDialogs();
}

const outages: Record<string, { answer: RequestListener; message?: string }> = {
  "the connection breaks": { answer: (request) => request.destroy(), message: "Cannot reach the server" },
  "a proxy answers 502": { answer: (_, reply) => reply.writeHead(502).end("Bad gateway"), message: "Cannot reach the server" },
  "the rate limit refuses it": { answer: (_, reply) => reply.writeHead(429).end(), message: "The server is busy" },
  "the connection hangs": { answer: () => {} },
  "the connection hangs after the headers": { answer: (_, reply) => reply.writeHead(200, { "Content-Type": "text/html" }).write("<!doctype html>") },
};

test("the page opens to its last board in any outage, and plays on afterwards", async ({ game, page, gateway, server }) => {
  await game.visit(gateway.url);
  await game.play("JUMPS");
  await untilKept(page);
  await emptyHttpCache(page);
  await page.close();

  const reopened = await game.newTab();
  for (const [outage, { answer, message }] of Object.entries(outages)) {
    await test.step(outage, async () => {
      gateway.answer = answer;
      await reopened.page.goto(gateway.url);
      if (message) await expect(reopened.message).toContainText(message);
      await expect(reopened.scoredTiles).toHaveText([..."JUMPS"]);
      await expectHelpToOpen(reopened);
    });
  }

  gateway.answer = forwardTo(server.url);
  gateway.dropConnections();
  await reopened.play("ZESTS");
});

test("a link that was never opened gets the page offline, under the same policy", async ({ game, page, gateway }) => {
  await game.visit(gateway.url);
  await untilKept(page);
  await emptyHttpCache(page);
  gateway.answer = (request) => request.destroy();
  const reply = await page.goto(`${gateway.url}/?date=2025-06-01&language=en&from=chat`);
  expect(reply?.headers()["content-security-policy"]).toContain("default-src 'self'");
  await expectHelpToOpen(game);
});

test("a proxy's own answer, such as a request to sign in, is shown", async ({ game, page, gateway }) => {
  await game.visit(gateway.url);
  await untilKept(page);
  gateway.answer = (request, reply) =>
    request.url === "/" ? reply.writeHead(302, { Location: "/login" }).end() : reply.writeHead(403).end("Sign in first");
  await page.reload();
  await expect(page.getByText("Sign in first")).toBeVisible();
});

test("on a slow connection the kept page opens first, and then gives way to a proxy's answer", async ({ game, page, gateway }) => {
  await game.visit(gateway.url);
  await untilKept(page);
  const held = [];
  gateway.answer = (_, reply) => held.push(reply);
  await page.goto(`${gateway.url}/?language=en`);
  await expect(game.key("A")).toBeVisible();
  gateway.answer = (_, reply) => reply.writeHead(403).end("Sign in first");
  for (const reply of held) gateway.answer(null, reply);
  await expect(page.getByText("Sign in first")).toBeVisible();
});

test("the worker keeps just the page and what it loads at once, and answers nothing else", async ({ game, page, gateway }) => {
  await game.visit(gateway.url);
  await untilKept(page);
  const answered = new Set<string>();
  page.on("response", (reply) => reply.fromServiceWorker() && answered.add(new URL(reply.url()).pathname));
  await page.goto(`${gateway.url}/docs`);
  await page.goto(`${gateway.url}/languages`);
  await game.visit(gateway.url);
  await game.play("JUMPS");

  // A script that a tab fetched only when it was needed would be gone after a new release.
  const kept = await keptPaths(page);
  await expect.poll(async () => ["/", ...(await usedPaths(page))]).toEqual(kept);
  expect([...answered].sort()).toEqual(kept);

  gateway.answer = (_, reply) => reply.writeHead(502).end("Bad gateway");
  for (const path of ["/docs", "/languages", "/elsewhere"]) expect((await page.goto(gateway.url + path))?.status()).toBe(502);
});

test("the page plays, installs and opens offline under a prefix that a proxy strips", async ({ game, page, gateway, server }) => {
  const site = `${gateway.url}/puzzle/`;
  const asked: string[] = [];
  gateway.answer = (request, reply) => {
    asked.push(request.url ?? "");
    forwardTo(server.url, "/puzzle")(request, reply);
  };
  await game.visit(site);
  await game.play("JUMPS");
  await untilKept(page);
  const { manifest } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(manifest).toMatchObject({ startUrl: site, scope: site });
  expect(asked.filter((path) => !path.startsWith("/puzzle/"))).toEqual([]);

  await emptyHttpCache(page);
  gateway.answer = (request) => request.destroy();
  await page.reload();
  await expectHelpToOpen(game);
});

// Its scripts differ from the server's, because they name the API's address. So it can also stand for an earlier release.
test.describe("a second build, on a host of its own,", () => {
  let earlier: Awaited<ReturnType<typeof hostSeparately>>;
  test.describe.configure({ mode: "default" });
  test.beforeAll(async ({ server }, info) => {
    earlier = await hostSeparately(server.url, info.outputPath("earlier"));
  });
  test.afterAll(() => earlier.close());

  test("plays against the API at another origin", async ({ game, page, origins }) => {
    origins.add(earlier.url);
    await game.visit(earlier.url);
    await expect(page).toHaveTitle("Fivesix");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Fivesix");
    const id = await game.open({}, earlier.url);
    await game.play("WORLD");
    await game.submit("HELLZ");
    await expect(game.message).toHaveText("Not valid word");
    await game.tap("Backspace", "O", "Enter");
    await expect(game.message).toHaveText("You win!");
    expect(await game.api.guessesIn(id)).toEqual(["WORLD", "HELLO"]);
  });

  test("is replaced by a new release while an open tab plays on", async ({ game, page, gateway, server }) => {
    gateway.answer = forwardTo(earlier.url);
    await game.visit(gateway.url);
    await game.play("JUMPS");
    await untilKept(page);
    const oldScript = await mainScript(page);

    gateway.answer = forwardTo(server.url);
    const next = await game.newTab();
    await next.page.goto(gateway.url);
    // A slow answer may have missed that opening.
    await next.page.reload();
    const newScript = await mainScript(next.page);
    expect(newScript).not.toBe(oldScript);
    await expect(async () => expect(await keptPaths(next.page)).toEqual(["/", ...(await usedPaths(next.page))])).toPass();

    await emptyHttpCache(page);
    await page.bringToFront();
    await game.play("ZESTS");
    await game.menu("Player", "Sign in another device");
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    expect(await mainScript(page)).toBe(oldScript);

    gateway.answer = (request) => request.destroy();
    await page.reload();
    expect(await mainScript(page)).toBe(newScript);
    await expectHelpToOpen(game);
  });

  test.describe("in German,", () => {
    test.use({ locale: "de-DE" });

    test("keeps that text and no other, offline and through a new release", async ({ game, page, gateway, server }) => {
      const keptTexts = async () => (await keptPaths(page)).filter((path) => path.endsWith(".json"));
      const oldText = "/assets/game-text.de.00000000.json";
      gateway.answer = forwardTo(earlier.url);
      await page.goto(`${gateway.url}/?game=${await game.api.play({})}`);
      await game.click("Settings");
      await page.getByLabel("Page text").selectOption("de");
      await untilKept(page);
      await expect.poll(keptTexts).toEqual([expect.stringContaining("game-text.de.")]);
      const [newText] = await keptTexts();

      // Both builds have the same text, so the kept one is renamed to stand for an earlier one.
      await page.evaluate(async ([from, to]) => {
        const cache = await caches.open((await caches.keys()).find((name) => name.includes("runtime")));
        await cache.put(to, await cache.match(from));
        await cache.delete(from);
        navigator.serviceWorker.oncontrollerchange = null;
      }, [newText, oldText]);
      gateway.answer = forwardTo(server.url);
      await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
      await expect.poll(keptTexts).toEqual([newText]);

      await emptyHttpCache(page);
      gateway.answer = (request) => request.destroy();
      await page.reload();
      await expect(page.getByRole("button", { name: "Einstellungen" })).toBeVisible();
    });
  });

  test("stays kept if the new release's worker is sent a page from a replica of the old", async ({ game, page, gateway, server }) => {
    gateway.answer = forwardTo(earlier.url);
    await game.visit(gateway.url);
    await untilKept(page);
    const oldScript = await mainScript(page);

    gateway.answer = (request, reply) => forwardTo(request.url === "/" ? earlier.url : server.url)(request, reply);
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing as ServiceWorker;
      return new Promise((resolve) => worker.addEventListener("statechange", () => resolve(worker.state)));
    });
    expect(outcome).toBe("redundant");

    await emptyHttpCache(page);
    gateway.answer = (request) => request.destroy();
    await page.reload();
    expect(await mainScript(page)).toBe(oldScript);
    await expectHelpToOpen(game);
  });
});
