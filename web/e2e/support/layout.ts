import { expect, type Page } from "@playwright/test";

export const smallPhone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

export const expectToFitSmallPhone = (page: Page) => expectToFit(page, smallPhone.viewport);

export async function expectToFit(page: Page, screen: { width: number; height: number }) {
  const size = await page.locator("html").evaluate((html) => ({ width: html.scrollWidth, height: html.scrollHeight }));
  expect(size).toEqual(screen);
  // A page that hides its overflow does not scroll either.
  const cutOff = await page.locator("[data-tile], [data-message], button, dialog").evaluateAll(
    (all, { width, height }) =>
      all
        .filter((element) => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          return left < 0 || top < 0 || right > width + 0.5 || bottom > height + 0.5;
        })
        .map((element) => element.outerHTML),
    screen,
  );
  expect(cutOff).toEqual([]);
  const overflowing = await page.locator("button, dialog, .status, .stage, .summary > div").evaluateAll((all) =>
    all.filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1).map((box) => box.outerHTML),
  );
  expect(overflowing).toEqual([]);
}

/** For a dialog that may scroll downwards: it is on the screen, and nothing in it is wider than it. */
export async function expectNoSidewaysScrolling(page: Page) {
  const size = await page.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight]);
  expect(size).toEqual([320, 568]);
  await expect(page.locator("dialog").last()).toBeInViewport({ ratio: 0.99 });
  const tooWide = await page.locator("dialog, dialog :not(input, textarea)").evaluateAll((all) =>
    all
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX) && element.scrollWidth > element.clientWidth + 1;
        return scrolls || left < 0 || right > 320.5;
      })
      .map((element) => element.outerHTML),
  );
  expect(tooWide).toEqual([]);
}
