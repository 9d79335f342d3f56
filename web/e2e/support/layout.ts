import { expect, type Page } from "@playwright/test";

export const smallPhone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

export async function expectToFitSmallPhone(page: Page) {
  const size = await page.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight]);
  expect(size).toEqual([320, 568]);
  // A page that hides its overflow does not scroll either.
  const cutOff = await page.locator("[data-tile], [data-message], button, dialog").evaluateAll((all) =>
    all
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < 0 || top < 0 || right > 320.5 || bottom > 568.5;
      })
      .map((element) => element.outerHTML),
  );
  expect(cutOff).toEqual([]);
  const overflowing = await page.locator("button, dialog, .status").evaluateAll((all) =>
    all.filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1).map((box) => box.outerHTML),
  );
  expect(overflowing).toEqual([]);
}
