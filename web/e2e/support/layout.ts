import { expect, test, type Locator, type Page } from "@playwright/test";
import { expectAccessible } from "./axe";

export const UPRIGHT = { width: 320, height: 568 };
export const SIDEWAYS = { width: 568, height: 320 };
export const DESKTOP = { width: 1280, height: 720 };

export const smallPhone = { viewport: UPRIGHT, hasTouch: true, isMobile: true };

export const boxOf = (locator: Locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);

/** The page does not scroll, and nothing on it is cut off. */
export async function expectToFit(page: Page) {
  const screen = page.viewportSize();
  const found = await page.evaluate(({ width, height }) => {
    const where = (selector: string, isWrong: (element: Element) => boolean) => [...document.querySelectorAll(selector)].filter(isWrong).map(({ outerHTML }) => outerHTML);
    return {
      width: document.documentElement.scrollWidth,
      height: document.documentElement.scrollHeight,
      // A page that hides its overflow does not scroll either.
      cutOff: where("[data-tile], [data-message], button, dialog", (element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < 0 || top < 0 || right > width + 0.5 || bottom > height + 0.5;
      }),
      overflowing: where("button, dialog, .status, .stage, .summary > div", (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1),
    };
  }, screen);
  expect(found).toEqual({ ...screen, cutOff: [], overflowing: [] });
}

/** For a dialog that may scroll downwards: it is on the screen, and nothing in it is wider than it. `mayScroll` lets the page behind it scroll too. */
export async function expectToFitWidth(page: Page, { mayScroll = false } = {}) {
  const screen = page.viewportSize();
  await expect(page.locator("dialog").last()).toBeInViewport({ ratio: 0.99 });
  const found = await page.evaluate(({ width }) => {
    const tooWide = [...document.querySelectorAll("dialog, dialog :not(input, textarea)")].filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX) && element.scrollWidth > element.clientWidth + 1;
      return scrolls || left < 0 || right > width + 0.5;
    });
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { width: scrollWidth, height: scrollHeight, tooWide: tooWide.map(({ outerHTML }) => outerHTML) };
  }, screen);
  expect(found).toEqual({ ...screen, height: mayScroll ? found.height : screen.height, tooWide: [] });
}

/** Makes a check at each of these sizes, and then returns to the size that the page had. */
export async function atSizes(page: Page, sizes: { width: number; height: number }[], check: () => Promise<unknown>) {
  const before = page.viewportSize();
  for (const size of sizes) {
    await page.setViewportSize(size);
    await test.step(`at ${size.width}x${size.height}`, check);
  }
  await page.setViewportSize(before);
}

/** The page fits a small phone either way up, with tiles of at least this size. */
export function expectRoomyTiles(page: Page, least = 32) {
  return atSizes(page, [UPRIGHT, SIDEWAYS], async () => {
    await expectToFit(page);
    const { width, height } = await boxOf(page.locator(".stage .fs-tile").first());
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(least);
  });
}

/** Waits for the thing that a screen shows last. Then it checks the layout, and runs axe in the light and, on a desktop, in the dark. */
export async function checkScreen(shown: Locator, expectLayout = expectToFit) {
  const page = shown.page();
  await test.step(`the screen with ${shown}`, async () => {
    await expect(shown).toBeVisible();
    await expect(page.locator(".loading, .loading-unseen")).toHaveCount(0);
    await expectLayout(page);
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await atSizes(page, [DESKTOP], async () => {
      await expect(shown).toBeVisible();
      await expectAccessible(page);
    });
    await page.emulateMedia({ colorScheme: "light" });
  });
}
