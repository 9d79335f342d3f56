import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { expectNoSidewaysScrolling, expectToFitSmallPhone, smallPhone } from "./support/layout";
import { offerSharing } from "./support/sharing";

const translations = [
  {
    locale: "es-MX",
    code: "es",
    buttons: ["Ayuda", "Estadísticas", "Ajustes", "Menú"],
    giveUp: "Rendirse",
    key: "H, en su sitio",
    clue: "La 1.ª letra debe ser H",
    win: "¡Ganaste!",
    loss: "¡Perdiste! GRAVITY",
    hint: "Pista",
    share: "Compartir",
    shared: "Fivesix 1/6 (1 pista)",
  },
  {
    locale: "fr-CA",
    code: "fr",
    buttons: ["Aide", "Statistiques", "Réglages", "Menu"],
    giveUp: "Abandonner",
    key: "H, bien placée",
    clue: "La 1re lettre doit être un H",
    win: "Gagné !",
    loss: "Perdu ! GRAVITY",
    hint: "Indice",
    share: "Partager",
    shared: "Fivesix 1/6 (1 indice)",
  },
];

for (const { locale, code, buttons, giveUp, key, clue, win, loss, hint, share, shared } of translations) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, ...smallPhone });

    test("the page and its daily follow the browser", async ({ game, page }) => {
      expect((await game.visit()).language).toBe(code);
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      await expectToFitSmallPhone(page);
    });

    test("results and clues are translated", async ({ game }) => {
      await game.open({ language: code, dictionary: false, difficulty: "hard" });
      await game.play("HOUSE");
      await expect(game.key("H")).toHaveAccessibleName(key);
      await game.submit("CRANE");
      await expect(game.message).toHaveText(clue);
      await game.press(...Array<string>(5).fill("Backspace"));
      await game.play("HELLO");
      await expect(game.message).toHaveText(win);
    });

    test("a share has no English in it", async ({ game, page }) => {
      await game.open({ language: code, secret: "table" });
      const hinted = page.waitForResponse("**/hints");
      await game.button(hint).click();
      await hinted;
      await game.play("TABLE");
      const taken = await offerSharing(page, { sheet: "works" });
      await game.button(share).click();
      await expect.poll(() => taken[0]?.text).toBe(`${shared}\n\n🟩🟩🟩🟩🟩\n\n${game.api}/`);
    });

    test("an English game has English text", async ({ game, page }) => {
      await game.open();
      await game.play("HELLO");
      await expect(game.message).toHaveText("You win!");
      await expect(page.locator("html")).toHaveAttribute("lang", "en");
    });

    test("dialogs and a loss fit a small phone", async ({ page, startServer }) => {
      const game = new GamePage(page, (await startServer("--allow-variants")).url);
      await game.open({ language: code, secret: "gravity", word_length: 7, max_attempts: 10, difficulty: "hard" });
      for (const name of [...buttons, giveUp]) {
        if (name !== giveUp) await page.keyboard.press("Escape");
        await game.button(name).click();
        await expect(game.dialog).toBeVisible();
        await expectNoSidewaysScrolling(page);
      }
      await game.button(giveUp).click();
      await expect(game.message).toHaveText(loss);
      await expectToFitSmallPhone(page);
    });
  });
}

test("the text follows the game's language until it is set, and can follow it again", async ({ game, page }) => {
  await game.open({ language: "es", secret: "señor" });
  await game.submit("ZZZZZ");
  await expect(game.message).toHaveText("Palabra no válida");
  await game.button("Ajustes").click();
  await game.field("Textos").selectOption("Français");
  await expect(game.message).toHaveText("Mot inconnu");
  await expect(game.key("Enter")).toHaveAccessibleName("Entrée");

  await game.open();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await game.button("Réglages").click();
  await game.field("Textes").selectOption("Comme la partie");
  await expect(game.dialog.getByRole("heading", { level: 2 })).toHaveText("Settings");
});

test.describe("in a language that is not on offer", () => {
  test.use({ locale: "ja-JP" });

  test("the page and the game are in English", async ({ game, page }) => {
    expect((await game.visit()).language).toBe("en");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
