import type { Page } from "@playwright/test";
import { newApis } from "./scripts";
import { asOldSafariReads } from "./styles";

/** No old Safari can be run here, so this takes from Chromium the APIs and the CSS that the oldest supported one lacks. */
export async function imitateOldestSafari(page: Page, { alsoLacking }: { alsoLacking?: string } = {}) {
  await page.addInitScript((paths) => {
    for (const path of paths) {
      const names = path.split(".");
      const last = names.pop();
      const owner = names.reduce((owner, name) => owner?.[name], window);
      if (owner) Reflect.deleteProperty(owner, last);
    }
    const { supports } = CSS;
    CSS.supports = (...test: [string]) => !/dvh|cqw|:has/.test(test.join()) && supports(...test);
  }, newApis);

  await page.route("**/assets/*.css", async (route) => {
    const response = await route.fetch();
    // To such a browser, <dialog> is an unknown element with no styles of its own.
    await route.fulfill({ response, body: `:where(dialog) { all: unset } ${asOldSafariReads(await response.text(), alsoLacking)}` });
  });
}
