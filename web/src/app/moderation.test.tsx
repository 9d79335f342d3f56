// What a player sees after the operator has acted.

import { expect, test } from "vitest";
import { Client } from "../../testing/client";
import { beginPlaying, daysAgo, operatorKey, startServer, visit } from "../../testing/page";

async function startSite(flags = [], lists = undefined) {
  const server = await startServer({ flags: ["--operator-key", operatorKey, ...flags], lists });
  return { server, operator: new Client(server.url, operatorKey) };
}

test("a banned player is told so, and can still download and delete their data", async () => {
  const { server, operator } = await startSite();
  const page = await beginPlaying("JUMPS", { server });
  const { player } = page;
  await operator.patch(`/admin/players/${(await player.me()).id}`, { banned: true });
  await page.submit("ZESTS");
  expect(page.message).toContain("This site has banned you.");
  await page.reload();
  expect(page.message).toContain("This site has banned you.");

  await page.menu("Player", "Download my data");
  expect(await page.browser.downloads[0].file.text()).toContain("JUMPS");
  await page.click("Delete everything", "Delete everything");
  expect(await player.isSignedIn()).toBe(false);
  expect(page.text).not.toContain("banned");
});

test("a player whose name is locked is told so", async () => {
  const { server, operator } = await startSite();
  const page = await beginPlaying("JUMPS", { server });
  await operator.patch(`/admin/players/${(await page.player.me()).id}`, { name: "Reader", name_locked: true });
  await page.menu("Player");
  expect(page.field("Name")).toHaveValue("Reader");
  await page.fill("Name", "Rude");
  await page.click("Save");
  expect(page.alert).toBe("This site has locked your name, so it cannot be changed.");
});

test("an open page plays the word that has replaced today's", async () => {
  const { server, operator } = await startSite();
  const page = await visit("/", { server });
  await operator.schedule(daysAgo(0), "zests");
  await page.play("JUMPS", "ZESTS");
  expect(page.board).toEqual(["JUMPS AAAAC", "ZESTS CCCCC"]);
  expect(page.message).toBe("You win!");
});

test("an open page takes the shape of a replacement of another length", async () => {
  const { server, operator } = await startSite(["--languages", "pond", "--allow-variants"], { pond: { language: { extends: "en", daily_lengths: [4, 5] } } });
  await operator.schedule(daysAgo(0), "trout", "pond");
  const page = await visit("/", { server });
  await operator.schedule(daysAgo(0), "fish", "pond");
  await page.submit("JUMPS");
  expect(page.message).toBe("The board has changed, so nothing was played");
  await page.play("FISH");
  expect(page.message).toBe("You win!");
});
