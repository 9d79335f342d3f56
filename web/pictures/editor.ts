// Takes the picture of the editor's guide. `npm run pictures` runs it.

import { resolve } from "node:path";
import { click, openEditor } from "../e2e/support/editor";
import { expect, test } from "../e2e/support/fixtures";
import { Client } from "../testing/client";
import { inDays } from "../testing/dates";
import { operatorKey, webDir } from "../testing/server";

test.use({ viewport: { width: 720, height: 640 } });

test("a paste's preview", async ({ page, startServer }) => {
  const { url } = await startServer({ flags: ["--operator-key", operatorKey] });
  await new Client(url, operatorKey).schedule(inDays(30), "frost");
  await openEditor(page, `${url}/admin`);
  await click(page, "Paste words");
  const rows = ["holly\tRed berries", "sledg", "frost", "candy"].map((row, index) => `${inDays(index + 3)}\t${row}`);
  await page.getByLabel("Words", { exact: true }).fill(["Date\tWord\tClue", ...rows].join("\n"));
  await click(page, "Preview");
  await expect(page.getByText("Check 4 days")).toBeVisible();
  await page.screenshot({ path: resolve(webDir, "../docs/teaching/editor-page.png"), fullPage: true });
});
