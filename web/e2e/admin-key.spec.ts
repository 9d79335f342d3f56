import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Editor, expect, inDays, KEY, test } from "./support/admin";
import { forwardTo } from "./support/gateway";

test("the key is kept for one tab, goes only to the API, and is forgotten on locking", async ({ editor, page, context }) => {
  await page.goto(`${editor.url}/admin`);
  await page.evaluate(() => localStorage.setItem("fivesix.player", '{"token":"a-players-token"}'));
  const localStorageNow = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await localStorageNow();
  const sentTo = new Set<string>();
  page.on("request", (request) => {
    expect(request.url() + request.postData()).not.toContain(KEY);
    expect(request.headers().authorization ?? "").not.toContain("a-players-token");
    if (request.headers().authorization) sentTo.add(new URL(request.url()).pathname);
  });

  await editor.enterKey("wrong");
  await expect(page.getByRole("alert")).toContainText("That is not the key");
  await editor.enterKey("ключ");
  await expect(page.getByRole("alert")).toContainText("That is not the key");
  await editor.enterKey(` ${KEY}\u00a0`);
  await expect(editor.day(inDays(0))).toContainText("Empty");
  await page.reload();
  await expect(editor.day(inDays(0))).toContainText("Empty");
  expect([...sentTo].sort()).toEqual(["/admin/dailies", "/admin/word-checks"]);
  expect(page.url()).toBe(`${editor.url}/admin`);

  const otherTab = await context.newPage();
  await otherTab.goto(`${editor.url}/admin`);
  await expect(otherTab.getByRole("heading", { name: "Enter the key" })).toBeVisible();

  await editor.button("Lock page").click();
  await expect(page.getByLabel("Key", { exact: true })).toBeFocused();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(KEY);
  expect(await localStorageNow()).toBe(before);
});

test("too many wrong keys are told apart from one", async ({ page, startServer }) => {
  const editor = new Editor(page, (await startServer("--operator-key", KEY, "--rate-limit", "1000")).url);
  await page.goto(`${editor.url}/admin`);
  await expect(async () => {
    await Promise.all(Array.from({ length: 20 }, () => page.request.get(`${editor.url}/admin/players`, { headers: { Authorization: "Bearer wrong" } })));
    await editor.enterKey("wrong");
    await expect(page.getByRole("alert")).toContainText("Too many wrong keys", { timeout: 1000 });
  }).toPass();
});

test("a key that is replaced part-way is asked for again, and the paste can be finished", async ({ editor, page, startServer }) => {
  const newKey = KEY.toUpperCase();
  const after = await startServer("--operator-key", newKey);
  await editor.open();
  await editor.preview(inDays(3), "crane\nslate");
  await expect(editor.rows).toHaveCount(2);
  await page.route("**/admin/**", async (route) => route.fulfill({ response: await route.fetch({ url: route.request().url().replace(editor.url, after.url) }) }));
  await editor.button("Set 2 words").click();
  await expect(editor.dialog).toContainText("no longer accepts");
  await expect(page.getByLabel("Key", { exact: true })).toBeFocused();
  await editor.enterKey(newKey);
  await expect(editor.rows).toHaveText([/CRANE Not set$/, /SLATE Not set$/]);
  await editor.button("Finish the rest").click();
  await expect(editor.rows).toHaveText([/CRANE Set$/, /SLATE Set$/]);

  await page.unrouteAll();
  await page.reload();
  await expect(page.getByRole("main")).toContainText("no longer accepts");
  await expect(page.getByRole("tab")).toHaveCount(0);
});

test("the page works under a path, with the site's name as text", async ({ page, startServer, origins }) => {
  const name = "<b>News</b> & Co";
  const editor = new Editor(page, (await startServer("--operator-key", KEY, "--name", name)).url);
  const proxy = createServer(forwardTo(editor.url, "/puzzle")).listen(0, "127.0.0.1");
  try {
    await once(proxy, "listening");
    const origin = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    origins.add(origin);
    await editor.open(`${origin}/puzzle`);
    await page.goto(`${origin}/puzzle/admin/`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${name} Editor`);
    await expect(page).toHaveTitle(`Editor · ${name}`);
    await editor.day(inDays(0)).click();
    await editor.submitWord("crane");
    await expect(editor.dialog).toContainText("The word is set.");
  } finally {
    proxy.close();
    proxy.closeAllConnections();
  }
});

test("the game and its service worker know nothing of the editor's files", async ({ editor, request }) => {
  const editorFiles = (await (await request.get(`${editor.url}/admin`)).text()).match(/assets\/[^"]+/g) ?? [];
  expect(editorFiles).toHaveLength(2);
  for (const path of ["/", "/sw.js"]) {
    const text = await (await request.get(editor.url + path)).text();
    expect(editorFiles.filter((file) => text.includes(file))).toEqual([]);
  }
});
