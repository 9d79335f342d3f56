import { expect, test } from "vitest";
import { newEditor } from "../../testing/page";

test("the editor's page is in the browser's language until another is chosen, which it keeps", async () => {
  const page = await newEditor();
  page.browser.locale = "de-AT";
  await page.goto("/admin");
  expect(page.window.document.title).toBe("Redaktion · Fivesix");

  await page.select("Sprache der Seite", "English");
  await page.enterKey();
  await page.select("Page text", "Polski");
  expect(page.textsOf("tab")).toContain("Słowa");

  await page.reload();
  expect(page.window.document.documentElement.lang).toBe("pl");
  expect(page.window.document.title).toBe("Redakcja · Fivesix");
  expect(page.network.sent(/assets/).map(({ line }) => line.split(".", 2).join("."))).toEqual(["de", "pl", "pl"].map((code) => `GET /assets/editor-text.${code}`));
});
