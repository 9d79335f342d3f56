// --frame-ancestors: the game inside a newspaper's article.

import type { Page } from "@playwright/test";
import { Client } from "../testing/client";
import { operatorKey } from "../testing/server";
import { expect } from "./support/fixtures";
import { test as base, type Gateway } from "./support/gateway";

/** The article is on another site than the game, so the frame's storage is partitioned, or refused. */
const originOf = (gateway: Gateway) => gateway.url.replace("127.0.0.1", "localhost");

const test = base.extend<{ site: string }>({
  site: async ({ gateway, origins, startServer }, provide) => {
    origins.add(originOf(gateway));
    await provide((await startServer({ flags: ["--frame-ancestors", originOf(gateway), "--operator-key", operatorKey] })).url);
  },
});

async function openArticle(page: Page, gateway: Gateway, src: string, { origin = originOf(gateway), allow = "" } = {}) {
  const html = `<!doctype html><input autofocus><iframe src="${src}" width="400" height="640" allow="${allow}"></iframe>`;
  gateway.answer = (_, reply) => reply.writeHead(200, { "Content-Type": "text/html" }).end(html);
  await page.goto(origin);
  return page.frameLocator("iframe");
}

const newChallenge = async (site: string) => `${site}/?puzzle=${(await new Client(site).newChallenge()).id}`;

for (const storage of ["kept", "refused"]) {
  test(`with storage ${storage}, a reader taps a key, types on, wins and copies the result by hand`, async ({ page, gateway, site }) => {
    if (storage === "refused") {
      await page.addInitScript(() => {
        const get = () => {
          throw new DOMException("Refused", "SecurityError");
        };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
      });
    }
    const link = await newChallenge(site);
    const frame = await openArticle(page, gateway, link);
    await expect(frame.locator("[data-row]")).toHaveCount(6);
    await expect(page.locator("input")).toBeFocused();

    await frame.locator('[data-key="H"]').click();
    await page.keyboard.type("ello");
    await page.keyboard.press("Enter");
    await expect(frame.locator("[data-message]")).toHaveText("You win!");
    await expect(page.locator("input")).toHaveValue("");
    await frame.getByRole("button", { name: "Share" }).click();
    expect(await frame.getByRole("dialog").getByRole("textbox").inputValue()).toContain(`🟩🟩🟩🟩🟩\n\n${link}`);
  });
}

test("a frame that is allowed the clipboard copies the result", async ({ page, context, gateway, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const link = await newChallenge(site);
  const frame = await openArticle(page, gateway, link, { allow: "web-share; clipboard-write" });
  await expect(frame.locator("[data-row]")).toHaveCount(6);
  for (const key of [..."HELLO", "Enter"]) await frame.locator(`[data-key="${key}"]`).click();
  await frame.getByRole("button", { name: "Share" }).click();
  await expect(frame.getByText("Copied")).toBeVisible();
  await page.locator("input").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(link);
});

test("dialogs and other games leave the article's history alone", async ({ page, gateway, site }) => {
  const frame = await openArticle(page, gateway, await newChallenge(site));
  const entries = await page.evaluate(() => history.length);
  await frame.getByRole("button", { name: "Practice" }).click();
  await frame.getByRole("button", { name: "Help" }).click();
  await expect(frame.getByRole("dialog")).toBeVisible();
  await page.evaluate(() => history.pushState(null, "", "/next-article"));
  await frame.getByRole("button", { name: "Close" }).click();
  await expect(frame.getByRole("dialog")).toHaveCount(0);
  expect(await page.evaluate(() => [history.length, location.pathname])).toEqual([entries + 1, "/next-article"]);
});

test("another origin cannot frame the game, and none can frame /admin or /docs", async ({ browser, gateway, site }) => {
  // The usual context would fail the test for the very refusals that it looks for.
  const page = await browser.newPage();
  for (const [origin, path] of [[gateway.url, "/"], ...["/admin", "/admin/", "/docs"].map((path) => [originOf(gateway), path])]) {
    const refused = page.waitForEvent("requestfailed", (request) => request.url().startsWith(site));
    await openArticle(page, gateway, site + path, { origin });
    expect((await refused).failure()?.errorText).toBe("net::ERR_BLOCKED_BY_RESPONSE");
  }
  await page.close();
});
