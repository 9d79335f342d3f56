// What a phone needs to install the page, and what a chat app needs to preview a link to it.

import type { APIRequestContext, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { pageColour } from "./support/own-site";

/** Fetches a PNG file, and returns the size in its header as "WIDTHxHEIGHT". */
async function sizeOf(request: APIRequestContext, url: string) {
  const reply = await request.get(url);
  expect(reply.headers()["content-type"]).toBe("image/png");
  const png = await reply.body();
  return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
}

/** Returns the theme colour that applies now, in the same notation as a computed style. */
function barColour(page: Page) {
  return page.evaluate(() => {
    const tags = [...document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')];
    const { style } = document.createElement("div");
    style.color = tags.find(({ media }) => matchMedia(media).matches)?.content ?? "";
    return style.color;
  });
}

test("the browser reads the manifest, and every icon has its size", async ({ game, page, context, request, server }) => {
  await game.visit();
  const { errors, manifest, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Fivesix", startUrl: `${server.url}/`, display: "kStandalone" });

  const { icons } = JSON.parse(data ?? "") as { icons: { src: string; sizes: string; purpose?: string }[] };
  expect(icons.map(({ sizes, purpose = "any" }) => `${sizes} ${purpose}`)).toEqual(["192x192 any", "512x512 any", "512x512 maskable"]);
  for (const { src, sizes } of icons) expect(await sizeOf(request, src)).toBe(sizes);
  const linked = async (selector: string) => sizeOf(request, (await page.locator(selector).getAttribute("href")) ?? "");
  expect(await linked('link[rel="apple-touch-icon"]')).toBe("180x180");
  expect(await linked('link[rel="icon"][type="image/png"]')).toBe("48x48");
});

test("the browser's bars follow the system's theme, and then the player's", async ({ game, page }) => {
  await game.visit();
  const light = await pageColour(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => pageColour(page)).not.toBe(light);
  await expect.poll(() => barColour(page)).toBe(await pageColour(page));
  await game.choose("Light");
  await expect.poll(() => barColour(page)).toBe(light);
});

test.describe("before any script runs", () => {
  test.use({ javaScriptEnabled: false });

  test("the browser's bars have the page's colour, light or dark", async ({ page }) => {
    await page.goto("/");
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      expect(await barColour(page)).toBe(await pageColour(page));
    }
  });

  test("a daily's link has a card with its number and a picture", async ({ page, request, server }) => {
    const { date, number } = (await (await request.get("/puzzles/daily?language=es")).json()) as { date: string; number: number };
    await page.goto(`/?date=${date}&language=es`);
    const tag = (property: string) => page.locator(`head meta[property="${property}"]`).getAttribute("content");
    expect(await tag("og:title")).toBe(`Fivesix: palabra del día n.º ${number}`);
    const picture = (await tag("og:image")) ?? "";
    expect(new URL(picture).origin).toBe(server.url);
    expect(await sizeOf(request, picture)).toBe("1200x630");
    await expect(page.locator("title")).toHaveCount(1);
  });
});
