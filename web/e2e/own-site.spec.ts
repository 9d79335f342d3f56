// A site with its operator's name and theme.

import type { Page } from "@playwright/test";
import { expect } from "./support/fixtures";
import { forwardTo, test } from "./support/gateway";
import { atSizes, expectToFit, SIDEWAYS, UPRIGHT } from "./support/layout";
import { pageColour, untilKept, writeTheme } from "./support/own-site";

const heading = (page: Page) => page.getByRole("heading", { level: 1 });

for (const name of ["The Northampton Chronicle and Echo Words", "W".repeat(40), "لعبة الكلمات اليومية من صحيفة أخبار مصر!"]) {
  test(`all of "${name}" shows on a small phone`, async ({ page, gameOn }) => {
    await page.setViewportSize(UPRIGHT);
    await (await gameOn({ flags: ["--name", name] })).visit();
    await atSizes(page, [UPRIGHT, SIDEWAYS, { width: 667, height: 375 }], () => expectToFit(page));
    const room = await heading(page).evaluate((h1) => {
      const text = document.createRange();
      text.selectNodeContents(h1);
      const { right, bottom } = text.getBoundingClientRect();
      const edgeOf = (selector: string) => document.querySelector(selector)?.getBoundingClientRect() as DOMRect;
      return Math.min(edgeOf("h1").right - right, edgeOf("h1").bottom - bottom, edgeOf(".tools").left - right);
    });
    expect(room).toBeGreaterThan(-2);
  });
}

test("every variable works in light, in dark and in a chosen theme, and high contrast outranks them", async ({ page, gameOn }) => {
  const colours = ["page", "surface", "ink", "correct", "on-correct", "present", "on-present", "absent", "on-absent"];
  const palette = (red: number) => colours.map((_, green) => `rgb(${red}, ${green}, 0)`);
  const set = (half: string, red: number) => palette(red).map((value, n) => `--${colours[n]}-${half}: ${value};`).join("");
  const insistent = 'html:root[data-contrast="high"] { --correct: red !important }';
  const theme = await writeTheme(`html { ${set("light", 200)} ${set("dark", 20)} --display: Georgia, serif } ${insistent}`);
  const game = await gameOn({ flags: ["--theme", theme] });
  const shown = () =>
    page.evaluate((colours) => {
      const { style } = document.body;
      return colours.map((name) => {
        style.outlineColor = `var(--${name})`;
        return getComputedStyle(document.body).outlineColor;
      });
    }, colours);

  await game.open();
  await game.play("WORLD");
  expect(await shown()).toEqual(palette(200));
  await expect(game.tiles(0).nth(3)).toHaveCSS("background-color", palette(200)[3]);
  await expect(heading(page)).toHaveCSS("font-family", "Georgia, serif");
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await shown()).toEqual(palette(20));
  await game.choose("Light");
  expect(await shown()).toEqual(palette(200));
  await page.emulateMedia({ colorScheme: "light" });
  await game.choose("Dark");
  expect(await shown()).toEqual(palette(20));
  await expect(page.locator('meta[name="theme-color"]').first()).toHaveAttribute("content", palette(20)[0]);

  await game.choose("High contrast");
  expect((await shown()).filter((colour) => palette(20).includes(colour))).toEqual([]);
  await expect(game.tiles(0).nth(3)).toHaveCSS("background-color", "rgb(63, 140, 255)");
});

test("the theme's pictures replace every one of ours, with their true sizes", async ({ page, context, gameOn }) => {
  await (await gameOn({ flags: ["--theme", await writeTheme()] })).visit();
  const linked = await page.locator('link[rel*="icon"], img').evaluateAll((all) => all.map((tag) => tag.getAttribute("href") ?? tag.getAttribute("src")));
  expect(linked.map((address) => address?.replace(/.*theme\/\w+\//, ""))).toEqual(["icon.png", "icon.png", "logo.svg"]);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data ?? "")).toMatchObject({ theme_color: "#fff1e5", background_color: "#fff1e5", icons: [{ sizes: "256x256" }] });
  await expect(page.locator('meta[property="og:image:width"]')).toHaveAttribute("content", "800");
  await expect(page.locator('meta[property="og:image:height"]')).toHaveAttribute("content", "400");
});

test("a logo that is opened on its own is drawn, and runs no script", async ({ browser, startServer }) => {
  // The usual context would fail the test when the browser blocks the script.
  const page = await browser.newPage();
  await page.goto((await startServer({ flags: ["--theme", await writeTheme()] })).url);
  await page.goto(await page.locator(".brand img").evaluate((logo: HTMLImageElement) => logo.src));
  await expect(page.locator("circle")).toHaveCSS("fill", "rgb(192, 38, 75)");
  expect(await page.evaluate(() => "ran" in window)).toBe(false);
  await page.close();
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("a page takes a new name and theme, and then opens offline with them", async ({ page, context, gateway, startServer }) => {
    await page.goto(gateway.url);
    await untilKept(page);
    for (const [name, colour] of [["First", "rgb(250, 240, 230)"], ["Second", "rgb(230, 240, 250)"]]) {
      gateway.answer = forwardTo((await startServer({ flags: ["--name", name, "--theme", await writeTheme(`:root { --page-light: ${colour} }`)] })).url);
      await page.reload();
      await expect(heading(page)).toHaveText(name);
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      const keptPages = () =>
        page.evaluate(async () => {
          const cache = await caches.open((await caches.keys()).find((name) => name.includes("precache")));
          return Promise.all((await cache.matchAll("./", { ignoreSearch: true })).map((kept) => kept.text()));
        });
      await expect.poll(keptPages).toEqual([expect.stringContaining(`<title>${name}`)]);

      gateway.answer = (request) => request.destroy();
      await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
      await page.reload();
      await expect(heading(page)).toHaveText(name);
      expect(await pageColour(page)).toBe(colour);
    }
  });
});
