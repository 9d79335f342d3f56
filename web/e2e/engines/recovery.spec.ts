// A player is kept: through cleared storage, on a new phone, and in a newspaper's frame.

import { once } from "node:events";
import { createServer } from "node:http";
import { Client } from "../../testing/client";
import { expect, test as base } from "./support/fixtures";

const test = base.extend({
  /** Serves the game at games.paper.localhost, and an article that frames it at a host of the test's choice. */
  newspaper: async ({ startServer }, provide) => {
    let game = "";
    const articles = createServer((_, reply) => {
      reply.writeHead(200, { "Content-Type": "text/html" }).end(`<body style="margin: 0"><iframe src="${game}" width="320" height="568" style="border: 0"></iframe>`);
    }).listen(0, "127.0.0.1");
    await once(articles, "listening");
    await provide(async (host: string) => {
      const article = `http://${host}:${articles.address().port}`;
      const { url } = await startServer({ flags: ["--frame-ancestors", article] });
      game = url.replace("127.0.0.1", "games.paper.localhost");
      return { article, game, api: new Client(url) };
    });
    articles.close();
    articles.closeAllConnections();
  },
});

const expectFirstRow = (browser, word: string) => expect.poll(async () => (await browser.texts("[data-row]"))[0]).toBe(word);

test("a player outlasts their storage, and recovers on a new phone", async ({ startServer, openBrowser }) => {
  const { url } = await startServer();
  const browser = await openBrowser();
  await browser.goto(url);
  await browser.play("JUMPS");
  await browser.click({ name: "Menu" }, { name: "Player" }, { name: "Keep your games safe" }, { name: "Get a recovery code" });
  await browser.waitFor(".recovery-code");
  const [code] = await browser.texts(".recovery-code");

  await browser.run(() => localStorage.clear());
  await browser.restart();
  await browser.goto(url);
  await expectFirstRow(browser, "JUMPS");

  const phone = await openBrowser();
  await phone.goto(url);
  await phone.click(".welcome .way-out");
  await phone.fill({ name: "Code" }, code.toLowerCase());
  await phone.press("Enter");
  await expectFirstRow(phone, "JUMPS");
  await phone.click({ name: "Menu" }, { name: "Player" }, { name: "Your devices" });
  await expect.poll(() => phone.texts(".devices li")).toEqual(["This device", "on Linux", "Recovery code"].map((text) => expect.stringContaining(text)));
  expect(await phone.run(() => getComputedStyle(document.querySelector(".devices").closest("dialog")).opacity)).toBe("1");
});

test("a frame on a sibling host keeps its player through a restart, and a direct visit as another", async ({ newspaper, openBrowser, engine }) => {
  const { article, game, api } = await newspaper("www.paper.localhost");
  const browser = await openBrowser();
  await browser.goto(article);
  await browser.enterFrame();
  await browser.click({ name: "Got it" }, '[data-key="Backspace"]');
  await browser.play(await api.secretOf(await api.daily()));
  await browser.waitForText("Best streak");

  // In Firefox the two share their storage.
  if (engine === "webkit") {
    await browser.goto(`${game}/healthz`);
    await browser.run((token) => localStorage.setItem("fivesix.player", JSON.stringify({ token })), (await api.newPlayer()).token);
    await browser.goto(game);
    await browser.play("ZESTS");
  }
  await browser.restart();
  await browser.goto(article);
  await browser.enterFrame();
  await browser.waitFor({ name: "Share" });
  expect(await browser.texts(".ephemeral-note, .own-tab")).toEqual([]);
});

test("a frame on another site shows a streak only if it will keep it", async ({ newspaper, openBrowser, engine }) => {
  const { article, game, api } = await newspaper("other.localhost");
  const browser = await openBrowser();
  await browser.goto(article);
  await browser.enterFrame();
  await browser.click({ name: "Got it" }, '[data-key="Backspace"]');
  await browser.play("JUMPS", await api.secretOf(await api.daily()));

  if (engine === "firefox") {
    await browser.waitForText("Best streak");
    await browser.restart();
    await browser.goto(article);
    await browser.enterFrame();
  } else {
    await browser.waitForText("cannot keep a streak here");
    expect(await browser.texts(".days .figure")).toEqual([]);
    const player = await browser.player(api.url);
    await browser.click({ name: "Play in its own tab" });
    await browser.switchToNewTab();
    await browser.waitForText("Best streak");
    await browser.restart();
    await browser.goto(game);
    expect((await browser.player(api.url)).token).toBe(player.token);
  }
  await expectFirstRow(browser, "JUMPS");
});
