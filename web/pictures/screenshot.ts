// Takes the manual's pictures from bin/fivesix. `npm run pictures` runs it.

import { resolve } from "node:path";
import { expect, test } from "../e2e/support/fixtures";
import { colours, untilStarted } from "../e2e/support/races";
import { Race, raceServer } from "../testing/races";
import { webDir } from "../testing/server";

test.use({ viewport: { width: 400, height: 640 } });

test("a game", async ({ game, page }) => {
  await game.open({ secret: "chart" });
  await game.play("STOLE", "TRAIN");
  await game.type("CH");
  await game.expectRow(2, "CH");
  await page.screenshot({ path: resolve(webDir, "../docs/screenshot.png") });
});

test("a race", async ({ gameOn, page }) => {
  const game = await gameOn(raceServer);
  const race = await Race.host(game.api, ["Ana", "Ben", "Chloé", "Dev"]);
  await page.goto(race.link);
  await game.joinAs("Eli");
  await expect(game.button("Leave")).toBeVisible();
  await race.start();
  await untilStarted(game);
  await race.play(race.racers[0], "CRANE", "SPOIL", "MELON");
  await race.play(race.racers[1], "HOUSE", "HERON");
  await race.play(race.racers[2], "TRAIN", "SPELL", "BELLY", "CELLO");
  await race.play(race.racers[3], "WORLD");
  await expect.poll(() => colours(game, "Dev")).toBe("APACA");
  await game.play("STOLE", "LEMON");
  await game.type("HE");
  await game.expectRow(2, "HE");
  await page.screenshot({ path: resolve(webDir, "../docs/race.png") });
});

test("a class's report", async ({ game, page }) => {
  const teacher = await game.api.newPlayer();
  const { code } = await teacher.post("/lists", { name: "Class 4", text: "friend - f\nbecause - b\nrhythm - r\nsaid - s\nschool - c\nnecessary - n" });
  const tries = {
    f: [["garden", "freind", "friend"], ["friend"], ["freind", "frined", "fiends", "friend"]],
    b: [["because"], ["becuase", "between", "because"], ["between", "because"]],
    r: [["garden", "rythem"], ["mother", "rhymes", "hearty", "rhythm"], ["garden"]],
    s: [["said"], ["sand", "said"], ["said"]],
    c: [["school"], ["scroll", "school"], ["school"]],
    n: [["neccesary", "necessary"], ["something", "secretary", "necessary"], ["something"]],
  };
  for (const [index, name] of ["Ana", "Ben", "Chloé", "Dev"].entries()) {
    const pupil = await game.api.newPlayer(name);
    for (let played = 0; played < 6; played++) {
      const { id, clue } = await pupil.post("/games", { language: code, no_repeats: true });
      for (const guess of tries[clue][index % 3]) await pupil.send("POST", `/games/${id}/guesses`, { guess });
      await pupil.send("POST", `/games/${id}/resign`);
    }
  }
  await game.becomePlayer(teacher);
  await game.visit();
  await game.menu("Word lists", /Class 4/, "Report");
  await page.getByText("Refused spellings").waitFor();
  await page.screenshot({ path: resolve(webDir, "../docs/teaching/report.png"), animations: "disabled" });
});
