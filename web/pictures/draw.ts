// Draws the icons and the link preview in public/images from the logo and the theme. `npm run pictures` runs it.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "@playwright/test";

const inWeb = (path: string) => resolve(import.meta.dirname, "..", path);
const logo = readFileSync(inWeb("src/app/logo.svg"), "utf8");

function draw(name: string, width: number, height: number, html: string) {
  test(name, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.setContent(`<!doctype html>${html}`);
    await page.addStyleTag({ path: inWeb("src/ui/theme.css") });
    await page.addStyleTag({ path: inWeb("pictures/pictures.css") });
    await page.screenshot({ path: inWeb(`public/images/${name}.png`), omitBackground: true });
  });
}

const icon = (kind: string) => `<main class="${kind}">${logo}</main>`;

draw("favicon", 48, 48, icon("bare"));
draw("icon-192", 192, 192, icon("rounded"));
draw("icon-512", 512, 512, icon("rounded"));
draw("icon-maskable", 512, 512, icon("maskable"));
draw("apple-touch-icon", 180, 180, icon("square"));

// Every link gets this one picture. Its row is empty, so it cannot be taken for a hint or for somebody's result.
// It has no text, so it suits any name and language.
draw("preview", 1200, 630, `<main class="preview">${logo}<div class="row">${"<div></div>".repeat(5)}</div></main>`);
