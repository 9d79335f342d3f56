import { expect, test } from "./support/fixtures";
import { offerSharing } from "./support/sharing";

const text = "Fivesix 2/6\n\n⬛🟨⬛🟩⬛\n🟩🟩🟩🟩🟩";

test.describe("a finished game", () => {
  test.beforeEach(async ({ game }) => {
    await game.open();
    await game.play("WORLD");
    await expect(game.button("Share")).toHaveCount(0);
    await game.play("HELLO");
  });

  test("goes to the share sheet", async ({ game, page }) => {
    const taken = await offerSharing(page, { sheet: "works", clipboard: "works" });
    await game.button("Share").click();
    await expect.poll(() => taken).toEqual([{ way: "sheet", text }]);
  });

  test("is not copied when the share sheet is dismissed", async ({ game, page }) => {
    const taken = await offerSharing(page, { sheet: "AbortError", clipboard: "works" });
    await game.button("Share").click();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(taken).toEqual([]);
    await expect(game.dialog).toHaveCount(0);
  });

  test("goes to the clipboard when there is no share sheet", async ({ game, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "share"));
    await game.button("Share").click();
    await expect(page.getByText("Copied")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  });

  for (const [when, ways] of [
    ["missing, as on plain HTTP", {}],
    ["refused", { sheet: "NotAllowedError", clipboard: "NotAllowedError" }],
  ] as const) {
    test(`is shown as text when both are ${when}`, async ({ game, page }) => {
      await offerSharing(page, ways);
      await game.button("Share").click();
      await expect(page.getByRole("textbox")).toHaveValue(text);
      await expect(page.getByText("Copied")).toHaveCount(0);
    });
  }

  test("is shared in the high-contrast palette", async ({ game, page }) => {
    const taken = await offerSharing(page, { sheet: "works" });
    await game.choose("High contrast");
    await game.button("Share").click();
    await expect.poll(() => taken[0]?.text).toBe("Fivesix 2/6\n\n⬛🟧⬛🟦⬛\n🟦🟦🟦🟦🟦");
  });
});

test("a hard daily is shared with its number and a star", async ({ game, page }) => {
  const daily = await game.visit();
  await game.choose("Hard");
  await game.win(daily);
  const taken = await offerSharing(page, { sheet: "works" });
  await game.button("Share").click();
  await expect.poll(() => taken[0]?.text).toBe(`Fivesix ${daily.number} 1/6*\n\n🟩🟩🟩🟩🟩`);
});
