// A site with its operator's name, theme, languages and first daily.

import type { Page } from "@playwright/test";
import { daysAgo } from "./support/dates";
import { expect } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { forwardTo, test } from "./support/gateway";
import { expectToFit } from "./support/layout";
import { pageColour, untilKept, writeTheme } from "./support/own-site";
import { offerSharing } from "./support/sharing";

const heading = (page: Page) => page.getByRole("heading", { level: 1 });

/** Opens every dialog that the header and the menu lead to, in whatever language, and returns all that the page held. */
async function walkDialogs({ page, dialog }: GamePage) {
  const seen = [await page.content()];
  async function look() {
    await expect(dialog).toBeVisible();
    await expect(dialog.locator(".loading, .loading-unseen")).toHaveCount(0);
    seen.push(await page.content());
    await page.keyboard.press("Escape");
    await expect(dialog).toHaveCount(0);
  }
  const tools = page.locator(".tools button");
  const items = dialog.locator("li button");
  for (const tool of await tools.all()) {
    await tool.click();
    await look();
  }
  for (let item = 0, count = 1; item < count; item++) {
    await tools.last().click();
    await expect(items.first()).toBeVisible();
    count = await items.count();
    await items.nth(item).click();
    // An item that starts a game opens no dialog.
    if (await dialog.isVisible()) await look();
  }
  return seen;
}

for (const language of ["en", "es", "fr"]) {
  test(`a renamed site in ${language} shows and shares only its own name, as text`, async ({ page, request, startServer }) => {
    const name = `"Q&A" <b>100%d</b> $& שלום`;
    const { url } = await startServer("--name", name, "--languages", language);
    const game = new GamePage(page, url);
    await game.play(await game.client.secretOf(await game.visit()));
    await expect(heading(page)).toHaveText(name);
    await expect(page).toHaveTitle(name);

    const shared = await offerSharing(page, { sheet: "works" });
    await page.locator(".share button").click();
    await expect.poll(() => shared[0]?.text).toContain(`${name} `);
    const manifest = await (await request.get(`${url}/manifest.webmanifest`)).json();
    expect(manifest.name).toBe(name);

    const screens = await walkDialogs(game);
    expect(screens.length).toBeGreaterThan(8);
    expect(screens[0]).toContain(`<html lang="${language}"`);
    for (const text of [...screens, JSON.stringify([shared, manifest])]) expect(text).not.toMatch(/fivesix/i);
  });
}

test("a player's download is named after the site", async ({ page, startServer }) => {
  const game = new GamePage(page, (await startServer("--name", "Daily Word")).url);
  await game.win(await game.visit());
  await game.menu("Player");
  const download = page.waitForEvent("download");
  await game.button("Download my data").click();
  expect((await download).suggestedFilename()).toBe(`Daily Word-${daysAgo(0)}.json`);
});

for (const name of ["The Northampton Chronicle and Echo Words", "W".repeat(40), "لعبة الكلمات اليومية من صحيفة أخبار مصر!"]) {
  test(`all of "${name}" shows on a small phone`, async ({ page, startServer }) => {
    await new GamePage(page, (await startServer("--name", name)).url).visit();
    for (const screen of [{ width: 320, height: 568 }, { width: 568, height: 320 }, { width: 667, height: 375 }]) {
      await page.setViewportSize(screen);
      await expectToFit(page, screen);
    }
    await page.setViewportSize({ width: 320, height: 568 });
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

test("every variable works in light, in dark and in a chosen theme, and high contrast outranks them", async ({ page, startServer }) => {
  const colours = ["page", "surface", "ink", "correct", "on-correct", "present", "on-present", "absent", "on-absent"];
  const palette = (red: number) => colours.map((_, green) => `rgb(${red}, ${green}, 0)`);
  const set = (half: string, red: number) => palette(red).map((value, n) => `--${colours[n]}-${half}: ${value};`).join("");
  const insistent = 'html:root[data-contrast="high"] { --correct: red !important }';
  const theme = await writeTheme(`html { ${set("light", 200)} ${set("dark", 20)} --display: Georgia, serif } ${insistent}`);
  const game = new GamePage(page, (await startServer("--theme", theme)).url);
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

test("the theme's pictures replace every one of ours, with their true sizes", async ({ page, context, startServer }) => {
  await new GamePage(page, (await startServer("--theme", await writeTheme())).url).visit();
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
  await page.goto((await startServer("--theme", await writeTheme())).url);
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
      gateway.answer = forwardTo((await startServer("--name", name, "--theme", await writeTheme(`:root { --page-light: ${colour} }`))).url);
      await page.reload();
      await expect(heading(page)).toHaveText(name);
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      const keptPages = () =>
        page.evaluate(async () => {
          const cache = await caches.open((await caches.keys())[0]);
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

test("a site with one language plays in it, whatever the browser's is", async ({ page, startServer }) => {
  const game = new GamePage(page, (await startServer("--languages", "fr")).url);
  expect(await game.visit()).toMatchObject({ language: "fr" });
  await page.locator(".tools button").nth(2).click();
  await expect(game.dialog.getByRole("radio").first()).toBeVisible();
  await expect(game.dialog.getByLabel("Langue", { exact: true })).toHaveCount(0);
  await page.goto(`${game.api}/?language=en`);
  await expect(page.locator(".missing")).toBeVisible();
});

test("the archive begins at a first daily of last week", async ({ page, startServer }) => {
  const game = new GamePage(page, (await startServer("--first-daily", daysAgo(7))).url);
  expect(await game.visit()).toMatchObject({ number: 8 });
  await game.menu("Archive");
  await expect(game.dialog.getByText("A dot means")).toBeVisible();
  await game.dialog.getByRole("grid").locator('[tabindex="0"]').focus();
  for (let week = 0; week < 3; week++) await page.keyboard.press("ArrowUp");
  expect(await game.loadPuzzle(() => page.keyboard.press("Enter"))).toMatchObject({ number: 1 });
  await page.goto(`${game.api}/?date=${daysAgo(8)}`);
  await expect(page.getByText("No word for that date")).toBeVisible();
});

test("before the first daily, the page opens practice and the archive is empty", async ({ page, startServer }) => {
  const game = new GamePage(page, (await startServer("--first-daily", daysAgo(-10))).url);
  await game.load(() => page.goto(game.api));
  await game.play("JUMPS");
  await game.menu("Archive");
  await expect(game.dialog).toContainText("There is no daily word yet.");
  await game.closeDialog();
  await game.button("Daily").click();
  await expect(page.getByText("No word for that date")).toBeVisible();
});
