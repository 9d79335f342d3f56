// Takes the README's picture of the game from bin/fivesix. `npm run pictures` runs it.

import { resolve } from "node:path";
import { test } from "../e2e/support/fixtures";
import { webDir } from "../e2e/support/server";

test.use({ viewport: { width: 400, height: 640 }, deviceScaleFactor: 1.5 });

test("screenshot", async ({ game, page }) => {
  await game.open({ secret: "chart" });
  await game.play("STOLE", "TRAIN");
  await game.type("CH");
  await game.expectRow(2, "CH");
  await page.screenshot({ path: resolve(webDir, "../docs/screenshot.png") });
});
