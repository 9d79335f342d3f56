import { expect, test } from "./support/fixtures";
import { offerSharing } from "./support/sharing";

test.describe("a finished game", () => {
  let text: string;

  test.beforeEach(async ({ game }) => {
    // The link is to the site, although the address holds the game's id.
    text = `Fivesix 2/6\n\n⬛🟨⬛🟩⬛\n🟩🟩🟩🟩🟩\n\n${game.api}/`;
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
    await expect.poll(() => taken[0]?.text).toBe(`Fivesix 2/6\n\n⬛🟧⬛🟦⬛\n🟦🟦🟦🟦🟦\n\n${game.api}/`);
  });
});

test("a hard daily is shared with its number, a star and a link to that day", async ({ game, page }) => {
  const daily = await game.visit();
  await game.choose("Hard");
  await game.win(daily);
  const taken = await offerSharing(page, { sheet: "works" });
  await game.button("Share").click();
  await expect.poll(() => taken[0]?.text).toBe(`Fivesix ${daily.number} 1/6*\n\n🟩🟩🟩🟩🟩\n\n${game.api}/?date=${daily.date}&language=en`);
});

test("a shared daily's link opens the same puzzle, in its language", async ({ game, page, otherDevice }) => {
  const daily = await game.visit("/?language=es");
  await game.play(await game.client.secretOf(daily));
  const taken = await offerSharing(page, { sheet: "works" });
  await game.button("Compartir").click();
  await expect.poll(() => taken).toHaveLength(1);
  const opened = await otherDevice.visit(taken[0].text.split("\n").at(-1));
  expect(opened.id).toBe(daily.id);
});

test("a challenge is shared with its link, which keeps the page's path and nothing else of its address", async ({ game, page }) => {
  const { id } = await game.openChallenge();
  await game.play("HELLO");
  const [played] = await game.client.games();
  await page.route("**/puzzle/**", async (route) => route.fulfill({ response: await route.fetch({ url: route.request().url().replace("/puzzle/", "/") }) }));
  await page.goto(`/puzzle/?game=${played.id}#private`);
  const taken = await offerSharing(page, { sheet: "works" });
  await game.button("Share").click();
  await expect.poll(() => taken[0]?.text.split("\n").at(-1)).toBe(`${game.api}/puzzle/?puzzle=${id}`);
});
