import { expect, test, vi } from "vitest";
import { Client } from "../../../testing/client";
import { inDays, like, newEditor, operatorKey, startServer } from "../../../testing/page";

test("the key is kept for one tab, goes only to the API, and is forgotten on locking", async () => {
  const page = await newEditor();
  const { localStorage } = page.browser;
  localStorage["fivesix.player"] = '{"token":"a-players-token"}';
  const before = { ...localStorage };

  await page.goto("/admin");
  for (const wrong of ["wrong", "ключ"]) {
    await page.enterKey(wrong);
    expect(page.alert).toContain("That is not the key");
  }
  await page.enterKey(` ${operatorKey}\u00a0`);
  expect(page.day(inDays(0))).toHaveTextContent("Empty");
  await page.reload();
  expect(page.day(inDays(0))).toHaveTextContent("Empty");
  expect(page.url).toBe(`${page.api.url}/admin`);
  expect((await page.newTab("/admin")).textsOf("heading")).toContain("Enter the key");

  const { log } = page.network;
  const authorized = log.filter(({ headers }) => headers.Authorization).map(({ line }) => line.split(/[ ?]/)[1]);
  expect(new Set(authorized)).toEqual(new Set(["/admin/dailies", "/admin/word-checks"]));
  expect(JSON.stringify(log.map(({ line, body }) => [line, body]))).not.toContain(operatorKey);
  expect(JSON.stringify(log)).not.toContain("a-players-token");

  await page.click("Lock page");
  expect(page.field("Key")).toHaveFocus();
  expect(JSON.stringify(page.sessionStorage)).not.toContain(operatorKey);
  expect(localStorage).toEqual(before);
});

test("too many wrong keys are told apart from one", async () => {
  const page = await newEditor("--rate-limit", "1000");
  const guesser = new Client(page.api.url, "wrong");
  await page.goto("/admin");
  await vi.waitFor(async () => {
    await Promise.all(Array.from({ length: 20 }, () => guesser.send("GET", "/admin/players")));
    await page.enterKey("wrong");
    expect(page.alert).toContain("Too many wrong keys");
  }, 10_000);
});

test("a key that is replaced part-way is asked for again, and the paste can be finished", async () => {
  const newKey = operatorKey.toUpperCase();
  const replacement = await startServer({ flags: ["--operator-key", newKey] });
  const page = await newEditor();
  await page.unlock();
  await page.preview(inDays(3), "crane\nslate");
  const restore = page.network.route(/\/admin\//, (forward) => forward(replacement.url));
  await page.click("Set 2 words");
  expect(page.dialog).toHaveTextContent("no longer accepts");
  expect(page.field("Key")).toHaveFocus();
  await page.enterKey(newKey);
  expect(page.rows).toEqual(like(/CRANE Not set$/, /SLATE Not set$/));
  await page.click("Finish the rest");
  expect(page.rows).toEqual(like(/CRANE Set$/, /SLATE Set$/));

  await restore();
  await page.reload();
  expect(page.textsOf("main")).toEqual(like("no longer accepts"));
  expect(page.textsOf("tab")).toEqual([]);
});
