import { readFile } from "node:fs/promises";
import { expect, KEY, test } from "./support/admin";
import { disconnect, dropNextReply } from "./support/network";

test("players are found by name, a page at a time, or by external id", async ({ editor, page }) => {
  for (let number = 1; number <= 25; number++) await editor.visitor.newPlayer(`Reader ${number}`);
  await page.request.patch(`${editor.url}/players/me`, { headers: { Authorization: `Bearer ${KEY}`, "Fivesix-Player": "a+b&c=1" }, data: { name: "<img src=x> Ada" } });
  await editor.open();
  await page.getByRole("tab", { name: "Dailies" }).press("ArrowRight");
  await page.getByRole("searchbox").fill(" rEAD");
  await page.keyboard.press("Enter");
  await expect(editor.rows).toHaveCount(20);
  await editor.button("Show more").press("Enter");
  await expect(editor.status).toHaveText("25 players, newest first.");
  await expect(editor.rows.nth(20).getByRole("button")).toBeFocused();

  await page.getByRole("radio", { name: "External ID" }).check();
  await editor.button("Find").click();
  await expect(editor.status).toHaveText("No player matches.");
  await page.getByRole("searchbox").fill("a+b&c=1");
  await page.keyboard.press("Enter");
  await expect(editor.rows).toHaveText([/^<img src=x> Ada a\+b&c=1/]);
});

test("a search goes on past a page with no matches", async ({ editor, page }) => {
  await editor.visitor.newPlayer("Ada");
  await editor.visitor.newPlayer("Grace");
  await editor.open();
  // The server gives such a page only among 100,000 players, so the first is emptied on its way.
  await page.route("**/admin/players?name=Ada", async (route) => {
    const { next_cursor } = await editor.operator.get<{ next_cursor: string }>("/admin/players?limit=1");
    await route.fulfill({ json: { players: [], next_cursor } });
  });
  await page.getByRole("tab", { name: "Players" }).click();
  await page.getByRole("searchbox").fill("Ada");
  await page.keyboard.press("Enter");
  await expect(editor.rows).toHaveText([/^Ada/]);
});

test("a player is renamed, locked, banned, unbanned, exported and deleted", async ({ editor, page }) => {
  const player = await editor.visitor.newPlayer("Rude");
  const { status } = editor;
  await editor.open();
  await page.getByRole("tab", { name: "Players" }).click();
  await editor.button(/^Rude/).click();
  await editor.submitWord("x".repeat(33));
  await expect(editor.dialog.getByRole("alert")).toContainText("up to 32 characters");
  await editor.submitWord("Reader");
  await expect(status).toHaveText("The name is saved.");
  expect((await player.me()).name).toBe("Reader");

  await page.getByLabel("Lock the name").click();
  await expect(status).toHaveText("The name is locked.");
  expect((await player.send("PATCH", "/players/me", { name: "Rude" })).status()).toBe(403);
  await page.getByLabel("Ban", { exact: true }).click();
  await expect(status).toHaveText("The player is banned.");
  expect((await player.send("POST", "/games", {})).status()).toBe(403);
  await page.getByLabel("Ban", { exact: true }).click();
  await expect(status).toHaveText("The ban is lifted.");
  const { id } = await player.me();

  const download = page.waitForEvent("download");
  await editor.button("Export as a file").click();
  expect((await download).suggestedFilename()).toBe(`player-${id}.json`);
  expect(JSON.parse(await readFile(await (await download).path(), "utf8")).player).toMatchObject({ id, name: "Reader" });

  await editor.button("Delete").click();
  await editor.button("Cancel").click();
  await player.me();
  await editor.button("Delete").click();
  await editor.button("Delete for good").click();
  await expect(editor.status).toHaveText("The player is deleted. There are no players.");
  await expect(editor.status).toBeFocused();
  expect((await player.send("GET", "/players/me")).status()).toBe(401);
});

test("a change that is not answered is not shown as made", async ({ editor, page }) => {
  await editor.visitor.newPlayer("Rude");
  await editor.open();
  await page.getByRole("tab", { name: "Players" }).click();
  await editor.button(/^Rude/).click();
  const reconnect = await disconnect(page, "**/admin/players/*");
  await page.getByLabel("Ban", { exact: true }).click();
  await expect(editor.dialog.getByRole("alert")).toContainText("may or may not have been made");
  await expect(page.getByLabel("Ban", { exact: true })).not.toBeChecked();
  reconnect();

  await dropNextReply(page, "**/admin/players/*");
  for (const outcome of ["may or may not have been made", "That player was already gone."]) {
    await editor.button("Delete").click();
    await editor.button("Delete for good").click();
    await expect(page.getByRole("main")).toContainText(outcome);
  }
});
