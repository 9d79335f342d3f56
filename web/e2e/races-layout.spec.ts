// A race's screens with a crowd, and on screens that are not an upright phone's, which look.spec.ts has.

import { expect } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { expectToFit } from "./support/layout";
import { cardOf, hostRace, joinAs, openRace, roster, test, untilStarted } from "./support/races";

test("with 50 racers, a phone shows the leaders and a count, and a big screen shows every board", async ({ helloGame: game, page, otherDevice }) => {
  const screen = new GamePage(otherDevice.page, game.api);
  const race = await hostRace(game.client, Array.from({ length: 49 }, (_, index) => `Pupil ${index}`));
  await openRace(game, race.id);
  await joinAs(game, "Zoe");
  await openRace(screen, race.id);
  await screen.page.getByLabel("Your name").fill("Late");
  await screen.button("Join").click();
  await expect(screen.page.getByRole("alert")).toContainText("full");
  await race.racers[48].send("POST", `/races/${race.id}/leave`);
  await expect(screen.page.getByText("That race is full")).toHaveCount(0);
  await race.racers[48].post(`/races/${race.id}/join`);
  await race.start();
  await race.play(30, "HELLS");
  await race.play(40, "HELLO");
  await race.play(20, "WORLD");
  await expect(page.locator(".racer bdi")).toHaveText(["Pupil 40", "Pupil 30", "Pupil 20", "Pupil 0"]);
  await expect(page.getByText("+45")).toBeVisible();
  for (const size of [{ width: 320, height: 568 }, { width: 568, height: 320 }]) {
    await page.setViewportSize(size);
    await expectToFit(page, size);
    expect((await game.tiles(0).first().boundingBox())?.width).toBeGreaterThanOrEqual(32);
  }
  await expect(screen.page.locator(".racer")).toHaveCount(50);
  await expect(cardOf(screen, "Pupil 0")).toBeInViewport({ ratio: 1 });
  await expect(cardOf(screen, "Zoe")).toBeInViewport({ ratio: 1 });
});

for (const size of [{ width: 568, height: 320 }, { width: 1024, height: 576 }, { width: 1920, height: 1080 }]) {
  test(`each screen of a race is whole at ${size.width}x${size.height}`, async ({ helloGame: game, page }) => {
    const names = ["Maximiliana Featherstonehaugh-Li", "Ben", "Chloé", "Dev", "Eli"];
    async function expectWhole(...racers: string[]) {
      await expectToFit(page, size);
      for (const name of racers) await expect(cardOf(game, name)).toBeInViewport({ ratio: 0.99 });
    }

    await page.setViewportSize(size);
    await game.visit();
    await game.menu("Race");
    await expect(game.button("Create race")).toBeInViewport({ ratio: 0.99 });

    const race = await hostRace(game.client, names);
    await openRace(game, race.id);
    await joinAs(game, "Zoe");
    for (const racer of await roster(game).all()) await expect(racer).toBeInViewport({ ratio: 0.99 });
    await expectWhole();

    await race.start();
    await untilStarted(game);
    await expectWhole(...names);
    for (const index of [0, 1, 2]) await race.play(index, "HELLO");
    await game.play("HELLO");
    await expect(game.message).toHaveText("4th place");
    await expectWhole(...names);
    expect((await game.tiles(0).first().boundingBox())?.width).toBeGreaterThanOrEqual(32);

    await game.button("Watch everyone").click();
    await expectWhole(...names, "Zoe");
    for (const index of [3, 4]) await race.play(index, "resign");
    await expect(page.getByText("You took 4th place")).toBeVisible();
    await expectWhole(names[0], names[1]);
    await expect(game.button("Rematch")).toBeInViewport({ ratio: 0.99 });
    await race.racers[0].post(`/races/${race.id}/rematch`);
    await expect(game.button("Join the rematch")).toBeInViewport({ ratio: 0.99 });
    await game.button("Settings").click();
    await game.dialog.getByRole("combobox").last().selectOption("fr");
    await page.keyboard.press("Escape");
    await expect(game.button("Accepter la revanche")).toBeInViewport({ ratio: 0.99 });
  });
}
