// A race whose host goes away, or does not play.

import { expect } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { expectColours, headline, hostRace, joinAs, openRace, roster, test, untilStarted, type Race } from "./support/races";

test("a host who leaves the lobby hands it on, and one who closes the tab in mid-race holds nobody past the deadline", async ({ game: ana, otherDevice: ben, thirdDevice: cleo }) => {
  const race = await hostRace(ana.client, ["First"], { time_limit_seconds: 5 });
  for (const [name, game] of Object.entries({ Ana: ana, Ben: ben, Cleo: cleo })) {
    await openRace(game, race.id);
    await joinAs(game, name);
  }
  await expect(await race.racers[0].send("POST", `/races/${race.id}/leave`)).toBeOK();
  await expect(ana.button("Start the race")).toBeVisible();
  await ana.loadPuzzle(() => ana.button("Leave").click());
  await expect(roster(cleo)).toHaveText(["Ben host", "Cleo"]);

  await ben.load(() => ben.button("Start the race").click());
  await ben.page.close();
  await expect(headline(cleo)).toHaveText("Nobody here found the word", { timeout: 20_000 });
  await cleo.button("Rematch").click();
  await expect(roster(cleo)).toHaveText(["Cleo host"]);
});

test("a host who closes the tab in the lobby strands nobody: after a quiet minute the others are offered a new race", async ({ game: ben, page, otherDevice: ana, thirdDevice: cleo }) => {
  await page.clock.install();
  await ana.visit();
  await ana.menu("Race");
  await ana.field("Your name").fill("Ana");
  await ana.button("Create race").click();
  const link = await ana.page.getByLabel("Link").inputValue();
  await ana.page.close();
  await page.goto(link);
  await joinAs(ben, "Ben");
  await cleo.page.goto(link);
  await page.clock.fastForward(40_000);
  await joinAs(cleo, "Cleo");
  await expect(roster(ben)).toHaveCount(3);
  await page.clock.fastForward(30_000);
  await expect(page.getByText("Waiting for the host to start…")).toBeVisible();

  await page.clock.fastForward(30_000);
  await ben.button("Still waiting for the host? Start a new race").click();
  await expect(ben.field("Your name")).toHaveValue("Ben");
  await ben.button("Create race").click();
  await expect(roster(ben)).toHaveText(["Ben host"]);
  await expect(roster(cleo)).toHaveText(["Ana host", "Cleo"]);
});

test("a teacher shows a race without being in it, and Back hands it to the first racer", async ({ game, page, otherDevice }) => {
  await game.visit();
  await game.menu("Race");
  await game.field("Host without playing").check();
  await game.button("Create race").click();
  await expect(page.getByText("No racers yet")).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await game.button("Start the race").click();
  await expect(page.getByRole("alert")).toHaveText("Nobody has joined yet.");
  await otherDevice.page.goto(page.url());
  await joinAs(otherDevice, "Ben");
  await expect(roster(game)).toHaveText(["Ben"]);

  await page.goBack();
  await expect(game.rows).toHaveCount(6);
  await otherDevice.button("Start the race").click();
  await untilStarted(otherDevice);
});

test("a teacher runs a race and its rematch without playing, and a latecomer watches the one and joins the other", async ({ helloGame: teacher, page, otherDevice, thirdDevice }) => {
  const [ben, late] = [otherDevice, thirdDevice].map(({ page }) => new GamePage(page, teacher.api));
  await teacher.visit();
  await teacher.menu("Race");
  await teacher.field("Host without playing").check();
  await teacher.button("Create race").click();
  const link = await page.getByLabel("Link").inputValue();
  await ben.page.goto(link);
  await joinAs(ben, "Ben");
  await teacher.button("Start the race").click();
  await untilStarted(ben);
  await ben.play("WORLD");

  await late.page.goto(link);
  for (const watcher of [teacher, late]) {
    await expectColours(watcher, "Ben", "APACA");
    await expect(watcher.rows).toHaveCount(0);
  }
  await expect(page.getByText("You are watching", { exact: true })).toBeVisible();
  await expect(late.page.getByText("Watching: joining has closed")).toBeVisible();
  await ben.submit("HELLO");
  await expect(page.locator(".meaning")).toHaveText("The word was HELLO");

  await teacher.button("Rematch").click();
  await ben.button("Join the rematch").click();
  await expect(ben.button("Leave")).toBeVisible();
  await late.button("Go to the rematch").click();
  await joinAs(late, "Cleo");
  await expect(roster(teacher)).toHaveText(["Ben", "Cleo"]);
  await expect(teacher.button("Start the race")).toBeVisible();
});

test("a teacher whose pupil asked for the rematch first is in it without hosting, and can leave", async ({ helloGame: teacher, page }) => {
  await teacher.visit();
  await teacher.menu("Race");
  await teacher.field("Host without playing").check();
  await teacher.button("Create race").click();
  const path = `/races/${new URL(await page.getByLabel("Link").inputValue()).searchParams.get("race")}`;
  const ben = await teacher.client.newPlayer("Ben");
  await ben.post(`${path}/join`);
  await teacher.button("Start the race").click();
  await expect(page.getByRole("log")).toContainText("Go!");
  await ben.post(`/games/${(await ben.get<Race>(path)).game_id}/resign`);
  const rematch = await ben.post<Race>(`${path}/rematch`);

  await teacher.button("Join the rematch").click();
  await expect(page.getByText("Waiting for the host to start…")).toBeVisible();
  await expect(teacher.button("Join")).toHaveCount(0);
  await teacher.button("Leave").click();
  await expect.poll(() => teacher.client.get(`/races/${rematch.id}`)).toMatchObject({ spectator: false });
});

test("a host who is alone keeps the race while playing something else, and ends it with Leave", async ({ game, page }) => {
  await game.visit();
  await game.menu("Race");
  await game.field("Your name").fill("Ana");
  await game.button("Create race").click();
  const link = await page.getByLabel("Link").inputValue();
  await game.load(() => game.button("Practice").click());
  await page.goto(link);
  await expect(roster(game)).toHaveText(["Ana host"]);

  const left = page.waitForResponse("**/leave");
  await game.button("Leave").click();
  await left;
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText("Everyone has left it");
});

test("a watcher who follows a rematch that everyone has left is told so, and Back returns to the podium", async ({ helloGame: game, page }) => {
  const race = await hostRace(game.client, ["Ana"]);
  await openRace(game, race.id);
  await race.start();
  await race.play(0, "HELLO");
  const rematch = await race.racers[0].post<Race>(`/races/${race.id}/rematch`);
  await expect(await race.racers[0].send("POST", `/races/${rematch.id}/leave`)).toBeOK();
  await game.button("Go to the rematch").click();
  await expect(page.getByRole("alert")).toContainText("Everyone has left it");
  await page.goBack();
  await expect(headline(game)).toHaveText(/Ana. wins!/);
});

test("a teacher who starts too soon is told that nobody has joined, until somebody has", async ({ game: teacher, page }) => {
  await teacher.visit();
  await teacher.menu("Race");
  await teacher.field("Host without playing").check();
  await teacher.button("Create race").click();
  await teacher.button("Start the race").click();
  await expect(page.getByText("Nobody has joined yet.")).toBeVisible();
  const ben = await teacher.client.newPlayer("Ben");
  await ben.post(`/races/${new URL(page.url()).searchParams.get("race")}/join`);
  await expect(roster(teacher)).toHaveText(["Ben"]);
  await expect(page.getByText("Nobody has joined yet.")).toHaveCount(0);
});
