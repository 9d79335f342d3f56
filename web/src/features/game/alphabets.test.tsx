import { describe, expect, test } from "vitest";
import { api, newBrowser, openGame, servers, textOf, visit } from "../../../testing/page";

const spanish = { language: "es", secret: "señor" };
const french = { language: "fr", secret: "coeur" };

test.each([
  ["usual", "fr", ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"]],
  ["qwerty", "fr", ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]],
  ["azerty", "es", ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBNÑ"]],
  ["alphabetical", "es", ["ABCDEFGHIJ", "KLMNÑOPQRS", "TUVWXYZ"]],
])("the %s layout arranges the letters of %s", async (keyboardLayout, language, rows) => {
  const page = await openGame({ language, secret: "tigre" }, { settings: { keyboardLayout } });
  expect(page.all(".fs-keys").map((row) => [...row.querySelectorAll('[data-key]:not([data-key="Enter"], [data-key="Backspace"])')].map(textOf).join(""))).toEqual(rows);
  await page.tap(..."TIGRE", "Enter");
  expect(page.board).toEqual(["TIGRE CCCCC"]);
});

test("accents come composed, after a dead key or with AltGr", async () => {
  const page = await openGame(spanish);
  await page.type("{Dead}é{Dead}nn{Control>}ñ{Alt>}ñ{/Alt}{/Control}ü");
  expect(page.board).toEqual(["EÑNÑU"]);
});

test("a layout of another script types by position, or else the page says what is wrong", async () => {
  const page = await openGame();
  await page.user.keyboard("a");
  page.window.dispatchEvent(new page.window.KeyboardEvent("keydown", { key: "ы", code: "KeyS" }));
  await page.type("ı");
  expect(page.board).toEqual(["ASI"]);

  const georgian = await openGame({ language: "ka", secret: "სახლი" }, { server: servers.variants });
  await georgian.type("s");
  expect(georgian.message).toBe("That letter is not in this game’s alphabet");
  await georgian.type("ს");
  expect([georgian.message, georgian.board]).toEqual(["", ["ს"]]);
});

test("a game whose language is not listed can still be won", async () => {
  const page = newBrowser();
  page.network.route(/^GET \/languages/, async (forward) => Response.json({ ...(await (await forward()).json()), languages: [] }));
  await page.goto(`/?game=${await api.play(spanish)}`);
  await page.submit("señor");
  expect(page.board).toEqual(["SEÑOR CCCCC"]);
});

test("letters typed before the languages arrive are folded once they do", async () => {
  const page = newBrowser();
  const release = page.network.holdReplies(/^GET \/languages/);
  await page.goto("/");
  expect(page.key("Q")).toBeVisible();
  await page.type("aфb");
  await release();
  expect(page.board).toEqual(["AB"]);
});

test.each([
  ["книга", "КНИГА", "ru"],
  ["bilgi", "BİLGİ", "tr"],
  ["ılgın", "ILGIN", "tr"],
  ["größe", "GRÖßE", "tiere"],
])("an operator's %s is played as %s on either keyboard", async (secret, shown, language) => {
  const open = () => openGame({ language, secret }, { server: servers.variants });
  const typist = await open();
  await typist.submit(secret);
  expect(typist.board).toEqual([`${shown} CCCCC`]);
  const tapper = await open();
  await tapper.tap(...shown, "Enter");
  expect(tapper.message).toBe("You win!");
});

describe("œ", () => {
  test("is typed as two letters", async () => {
    const page = await openGame(french);
    await page.submit("cœur");
    expect(page.board).toEqual(["COEUR CCCCC"]);
  });

  test("gives its first letter to a row that has room for one", async () => {
    const page = await openGame(french);
    await page.type("radiŒ");
    expect(page.board).toEqual(["RADIO"]);
    await page.type("{Backspace}{Backspace}œ");
    expect(page.board).toEqual(["RADOE"]);
  });

  test("can be pasted", async () => {
    const page = await openGame(french);
    await page.user.paste(" sœur\n");
    expect(page.board).toEqual(["SOEUR"]);
  });

  test("can be in a challenge's word", async () => {
    const page = await visit("/?language=fr");
    await page.menu("Défier un ami");
    await page.fill("Votre mot", "cœur");
    await page.click("Créer le lien");
    expect(page.dialog).toHaveTextContent("COEUR");
    await page.goto(page.field("Lien").value);
    await page.submit("COEUR");
    expect(page.board).toEqual(["COEUR CCCCC"]);
  });
});
