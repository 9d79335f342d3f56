import { describe, expect, test } from "vitest";
import { api, openGame, visit } from "../../testing/page";

describe.each([
  { locale: "es-MX", language: "es", key: "H, en su sitio", clue: "La 1.ª letra debe ser H", win: "¡Ganaste!", hint: "Pista", share: "Compartir", shared: "1 pista" },
  { locale: "fr-CA", language: "fr", key: "H, bien placée", clue: "La 1re lettre doit être un H", win: "Gagné !", hint: "Indice", share: "Partager", shared: "1 indice" },
])("in $locale", ({ locale, language, key, clue, win, hint, share, shared }) => {
  test("the page and its daily follow the browser", async () => {
    const page = await visit("/", { locale });
    expect(page.puzzle.language).toBe(language);
    expect(page.window.document.documentElement.lang).toBe(language);
  });

  test("results and clues are translated", async () => {
    const page = await openGame({ language, dictionary: false, difficulty: "hard" }, { locale });
    await page.play("HOUSE");
    expect(page.key("H")).toHaveAccessibleName(key);
    await page.submit("CRANE");
    expect(page.message).toBe(clue);
    await page.type("{Backspace>5/}");
    await page.play("HELLO");
    expect(page.message).toBe(win);
  });

  test("a share has no English in it", async () => {
    const page = await openGame({ language, secret: "table" }, { locale });
    await page.click(hint);
    await page.play("TABLE");
    expect(await page.share({ sheet: "works" }, share)).toEqual({ sheet: `Fivesix 1/6 (${shared})\n\n🟩🟩🟩🟩🟩\n\n${api.url}/` });
  });

  test("an English game has English text", async () => {
    const page = await openGame({}, { locale });
    await page.play("HELLO");
    expect(page.message).toBe("You win!");
    expect(page.window.document.documentElement.lang).toBe("en");
  });
});

test.each([
  [["TABLE"], "1 essai sur 6"],
  [["ROUGE", "TABLE"], "2 essais sur 6"],
])("in French, a win by %j is %s", async (words, summary) => {
  const page = await openGame({ language: "fr", secret: "table" }, { locale: "fr-FR" });
  await page.play(...words);
  expect(page.window.document.body).toHaveTextContent(summary);
});

test("in a language that is not on offer, the page and the game are in English", async () => {
  const page = await visit("/", { locale: "ja-JP" });
  expect(page.puzzle.language).toBe("en");
  expect(page.window.document.documentElement.lang).toBe("en");
});

test("the text follows the game's language until it is set, and can follow it again", async () => {
  const page = await openGame({ language: "es", secret: "señor" });
  await page.submit("ZZZZZ");
  expect(page.message).toBe("Palabra no válida");
  await page.click("Ajustes");
  await page.select("Textos", "Français");
  expect(page.message).toBe("Mot inconnu");
  expect(page.key("Enter")).toHaveAccessibleName("Entrée");

  await page.goto(`/?game=${await api.play({})}`);
  expect(page.window.document.documentElement.lang).toBe("fr");
  await page.click("Réglages");
  await page.select("Textes", "Comme la partie");
  expect(page.textsOf("heading", { level: 2 })).toEqual(["Settings"]);
});

const TEXT = /^GET \/assets\/game-text\./;

test("Polish counts have their three forms", async () => {
  const page = await openGame({ dictionary: false });
  await page.click("Settings");
  await page.select("Page text", "Polski");
  expect(page.dialog).toHaveTextContent("Dowolne 5 liter");
  await page.type("{Escape}");
  for (const [words, count] of [["kot", "1 słowo do gry"], ["kot, pies", "2 słowa do gry"], ["kot, pies, las, dom, ser", "5 słów do gry"]]) {
    await page.reload();
    await page.click("Menu", "Listy słów", "Nowa lista");
    await page.fill("Słowa", words);
    await page.until(() => expect(page.dialog).toHaveTextContent(count));
  }
});

test("a link's language is the only text fetched, and nothing is shown before it", async () => {
  const page = await visit("/");
  page.browser.locale = "de-DE";
  const release = page.network.holdReplies(TEXT);
  await page.goto("/?language=fr");
  expect(page.all("#root *")).toEqual([]);
  await release();
  expect(page.hasButton("Réglages")).toBe(true);
  expect(page.network.sent(TEXT).map(({ line }) => line.split(".")[1])).toEqual(["fr"]);
});

test("English stands in for a text that is slow, until it arrives", async () => {
  const page = await visit("/");
  const release = page.network.holdReplies(TEXT);
  await page.goto("/?language=es");
  await page.wait(3000);
  expect(page.hasButton("Settings")).toBe(true);
  await release();
  expect(page.hasButton("Ajustes")).toBe(true);
});

test("English stands in for a text that fails, until the browser is online again", async () => {
  const page = await visit("/");
  const reconnect = page.network.disconnect(TEXT);
  await page.goto("/?language=es");
  expect(page.hasButton("Settings")).toBe(true);
  expect(page.window.document.documentElement.lang).toBe("en");
  await reconnect();
  page.window.dispatchEvent(new page.window.Event("online"));
  await page.until(() => expect(page.hasButton("Ajustes")).toBe(true));
});

test("a text that arrives late does not replace one that was chosen since", async () => {
  const page = await visit("/");
  const release = page.network.holdReplies(/game-text\.de/);
  await page.click("Settings");
  await page.select("Page text", "Deutsch");
  await page.select("Page text", "Italiano");
  await release();
  expect(page.textsOf("heading", { level: 2 })).toEqual(["Impostazioni"]);
});
