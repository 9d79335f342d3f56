import { expect, expectToFitWidth, inDays, test } from "./support/admin";
import { expectAccessible } from "./support/axe";
import { dropNextReply } from "./support/network";

for (const viewport of [
  { width: 320, height: 568 },
  { width: 1280, height: 800 },
]) {
  test(`every screen is accessible, and fits ${viewport.width} pixels`, async ({ editor, page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    async function check(text: string) {
      await expect(page.getByText(text).first()).toBeVisible();
      await expectToFitWidth(page);
      await expectAccessible(page);
    }
    await editor.schedule(inDays(0), "mummy");
    await editor.play(inDays(0), "mummy");
    await editor.play(inDays(-1), "slate");
    await editor.visitor.newPlayer("W".repeat(32));

    await page.goto(`${editor.url}/admin`);
    await editor.enterKey("wrong");
    await check("That is not the key");
    await editor.open();
    await editor.button("Show words").click();
    await page.getByText("The same as a table").click();
    await check("MUMMY");
    await editor.openDay(inDays(0));
    await check("Scheduled word");
    await editor.submitWord("mnago");
    await check("Use MNAGO?");
    await editor.button("Cancel").click();
    await editor.button("Close").click();

    // Plurals are never drawn, so these cannot repeat yesterday's word.
    await editor.preview(inDays(0), `Word\tNote\ncrane\nbirds\n\nmnago\ntrees\n${"w".repeat(40)}`);
    await check("Check 6 days");
    await editor.button("Back").click();
    await check("The words are in");
    await editor.button("Preview").click();
    await dropNextReply(page, `**/admin/dailies/en/${inDays(4)}`);
    await editor.button("Set 2 words").click();
    await check("Not every word was set");

    await page.getByRole("tab", { name: "Players" }).click();
    await editor.button(/^WWW/).click();
    await page.getByLabel("Ban", { exact: true }).click();
    await check("The player is banned.");
    await editor.button("Close").click();
    await check("Banned");
  });
}
