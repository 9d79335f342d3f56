// What a player sees after the operator has acted.

import { mkdir, writeFile } from "node:fs/promises";
import { Client } from "./support/client";
import { daysAgo } from "./support/dates";
import { expect, test as base } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { operatorKey } from "./support/own-site";
import { beginPlaying, pressInDialog, statusOf } from "./support/player";

const test = base.extend<{ operate: (method: string, path: string, body: object) => Promise<void> }>({
  game: async ({ page, startServer }, provide) => provide(new GamePage(page, (await startServer("--operator-key", operatorKey)).url)),
  operate: ({ game, request }, provide) =>
    provide(async (method, path, body) => expect(await new Client(request, game.api, operatorKey).send(method, path, body)).toBeOK()),
});

test("a banned player is told so, and can still download and delete their data", async ({ game, page, operate }) => {
  const player = await beginPlaying(game);
  await operate("PATCH", `/admin/players/${(await player.me()).id}`, { banned: true });
  await game.submit("ZESTS");
  await expect(game.message).toContainText("This site has banned you.");
  await page.reload();
  await expect(game.message).toContainText("This site has banned you.");

  await game.menu("Player");
  const download = page.waitForEvent("download");
  await pressInDialog(game, "Download my data");
  expect(String(await (await (await download).createReadStream()).toArray())).toContain("JUMPS");
  await pressInDialog(game, "Delete everything", "Delete everything");
  await expect.poll(() => statusOf(player)).toBe(401);
  await expect(page.getByText("banned")).toHaveCount(0);
});

test("a player whose name is locked is told so", async ({ game, operate }) => {
  const player = await beginPlaying(game);
  await operate("PATCH", `/admin/players/${(await player.me()).id}`, { name: "Reader", name_locked: true });
  await game.menu("Player");
  await expect(game.field("Name")).toHaveValue("Reader");
  await game.field("Name").fill("Rude");
  await pressInDialog(game, "Save");
  await expect(game.dialog.getByRole("alert")).toHaveText("This site has locked your name, so it cannot be changed.");
});

test("an open page plays the word that has replaced today's", async ({ game, operate }) => {
  const { date } = await game.visit();
  await operate("PUT", `/admin/dailies/en/${date}`, { secret: "zests" });
  await game.play("JUMPS");
  await game.expectRow(0, "JUMPS", "AAAAC");
  await game.play("ZESTS");
  await expect(game.message).toHaveText("You win!");
});

test("an open page takes the shape of a replacement of another length", async ({ page, request, startServer }, info) => {
  const words = info.outputPath("words");
  await mkdir(`${words}/pond`, { recursive: true });
  await writeFile(`${words}/pond/language.json`, JSON.stringify({ extends: "en", daily_lengths: [4, 5] }));
  const { url } = await startServer("--operator-key", operatorKey, "--words", words, "--languages", "pond", "--allow-variants");
  const schedule = async (secret: string) =>
    expect(await new Client(request, url, operatorKey).send("PUT", `/admin/dailies/pond/${daysAgo(0)}`, { secret })).toBeOK();
  const game = new GamePage(page, url);
  await schedule("trout");
  await game.visit();
  await schedule("fish");
  await game.submit("JUMPS");
  await expect(game.message).toHaveText("The board has changed, so nothing was played");
  await game.play("FISH");
  await expect(game.message).toHaveText("You win!");
});
