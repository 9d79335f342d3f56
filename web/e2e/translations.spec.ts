import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { expectToFitSmallPhone, smallPhone } from "./support/layout";

const translations = [
  {
    locale: "es-MX",
    code: "es",
    buttons: ["Ayuda", "Estadísticas", "Menú", "Ajustes"],
    giveUp: "Rendirse",
    key: "H, en su sitio",
    clue: "La 1.ª letra debe ser H",
    win: "¡Ganaste!",
    loss: "¡Perdiste! GRAVITY",
  },
  {
    locale: "fr-CA",
    code: "fr",
    buttons: ["Aide", "Statistiques", "Menu", "Réglages"],
    giveUp: "Abandonner",
    key: "H, bien placée",
    clue: "La 1re lettre doit être un H",
    win: "Gagné !",
    loss: "Perdu ! GRAVITY",
  },
];

for (const { locale, code, buttons, giveUp, key, clue, win, loss } of translations) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, ...smallPhone });

    test("the page and its daily follow the browser", async ({ game, page }) => {
      expect((await game.visit()).language).toBe(code);
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      await expectToFitSmallPhone(page);
    });

    test("results and clues are translated, whatever the game's language", async ({ game }) => {
      await game.open({ difficulty: "hard" });
      await game.play("HOUSE");
      await expect(game.key("H")).toHaveAccessibleName(key);
      await game.submit("CRANE");
      await expect(game.message).toHaveText(clue);
      await game.press(...Array<string>(5).fill("Backspace"));
      await game.play("HELLO");
      await expect(game.message).toHaveText(win);
    });

    test("dialogs and a loss fit a small phone", async ({ page, startServer }) => {
      const game = new GamePage(page, (await startServer("--allow-variants")).url);
      await game.open({ secret: "gravity", word_length: 7, max_attempts: 10, difficulty: "hard" });
      for (const name of [...buttons, giveUp]) {
        if (name !== giveUp) await page.keyboard.press("Escape");
        await game.button(name).click();
        await expect(game.dialog).toBeVisible();
        await expectToFitSmallPhone(page);
      }
      await game.button(giveUp).click();
      await expect(game.message).toHaveText(loss);
      await expectToFitSmallPhone(page);
    });
  });
}

test.describe("in a language that is not on offer", () => {
  test.use({ locale: "ja-JP" });

  test("the page and the game are in English", async ({ game, page }) => {
    expect((await game.visit()).language).toBe("en");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
