// Takes the README's pictures of a game and a race from bin/fivesix. `npm run pictures` runs it.

import { resolve } from "node:path";
import { expectColours, hostRace, joinAs, openRace, test, untilStarted } from "../e2e/support/races";
import { webDir } from "../testing/server";

test.use({ viewport: { width: 400, height: 640 } });

test("a game", async ({ game, page }) => {
  await game.open({ secret: "chart" });
  await game.play("STOLE", "TRAIN");
  await game.type("CH");
  await game.expectRow(2, "CH");
  await page.screenshot({ path: resolve(webDir, "../docs/screenshot.png") });
});

test("a race", async ({ helloGame: game, page }) => {
  const race = await hostRace(game.client, ["Ana", "Ben", "Chloé", "Dev"]);
  await openRace(game, race.id);
  await joinAs(game, "Eli");
  await race.start();
  await untilStarted(game);
  await race.play(0, "CRANE", "SPOIL", "MELON");
  await race.play(1, "HOUSE", "HERON");
  await race.play(2, "TRAIN", "SPELL", "BELLY", "CELLO");
  await race.play(3, "WORLD");
  await expectColours(game, "Dev", "APACA");
  await game.play("STOLE", "LEMON");
  await game.type("HE");
  await game.expectRow(2, "HE");
  await page.screenshot({ path: resolve(webDir, "../docs/race.png") });
});
