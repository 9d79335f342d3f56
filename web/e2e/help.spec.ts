import { expect, test } from "./support/fixtures";

for (const [language, help] of [
  ["en", "Help"],
  ["es", "Ayuda"],
  ["fr", "Aide"],
]) {
  test(`each example in ${language} names its hidden word, and is coloured as the server scores it`, async ({ game }) => {
    await game.open({ language, dictionary: false });
    await game.button(help).click();
    const examples = game.dialog.getByRole("figure");
    await expect(examples).toHaveCount(3);
    for (const example of await examples.all()) {
      const secret = await example.locator("b").textContent();
      const tiles = example.getByRole("img");
      const guess = (await tiles.allTextContents()).join("");
      const feedback = await tiles.evaluateAll((all) => all.map((tile) => tile.classList[1][0].toUpperCase()).join(""));
      const id = await game.client.play({ language, secret, dictionary: false }, guess);
      expect((await game.stored(id)).history).toMatchObject([{ guess, feedback }]);
    }
  });
}

test("help explains the modes and repeated letters, and its examples carry no page hooks", async ({ game }) => {
  await game.open();
  await game.button("Help").click();
  await expect(game.dialog.getByRole("heading", { level: 3 })).toContainText(["Daily", "Practice", "Repeated letters"]);
  await expect(game.dialog.locator("[data-row], [data-tile], [data-key], [data-state]")).toHaveCount(0);
});

test("help leads to the setting for colour-blind players", async ({ game }) => {
  await game.open();
  await game.button("Help").click();
  await expect(game.dialog).toContainText("colour-blind");
  await game.button("Open Settings").click();
  await expect(game.dialog.getByRole("checkbox", { name: "High contrast" })).toBeVisible();
});
