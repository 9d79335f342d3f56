import { Client } from "../../testing/client";
import { Race, raceServer } from "../../testing/races";
import { SIDEWAYS } from "../support/layout";
import { expect, test } from "./support/fixtures";

test("a player wins the daily, and still has it after the browser restarts", async ({ startServer, openBrowser }) => {
  const { url } = await startServer();
  const api = new Client(url);
  const secret = await api.secretOf(await api.daily());
  const browser = await openBrowser();
  await browser.goto(url);
  await browser.play("JUMPS");
  await browser.click(...[...secret, "Enter"].map((key) => `[data-key="${key}"]`));
  await browser.waitFor({ name: "Share" });
  await browser.click({ name: "Statistics" });
  await browser.waitFor("dialog dl");
  await browser.press("Escape");

  await browser.restart();
  await browser.goto(url);
  await browser.waitFor({ name: "Share" });
  expect((await browser.texts("[data-row]")).slice(0, 2)).toEqual(["JUMPS", secret]);
});

test("a player joins a race, sees a rival's colours and wins", async ({ startServer, openBrowser }) => {
  const { url } = await startServer(raceServer);
  const race = await Race.host(new Client(url), ["Ana"]);
  const browser = await openBrowser({ viewport: SIDEWAYS, colorScheme: "dark" });
  await browser.goto(race.link);
  expect(await browser.run(() => matchMedia("(prefers-color-scheme: dark)").matches)).toBe(true);
  await browser.fill({ name: "Your name" }, "Ben");
  await browser.click({ name: "Join" });
  await browser.waitFor({ name: "Leave" });
  await race.start();
  await race.play(race.racers[0], "WORLD");
  await browser.waitFor(".racer .present");
  await expect.poll(async () => String(await browser.texts("[role=log]"))).toContain("Go!");
  await browser.play("HELLO");
  await race.resign();
  await browser.waitFor({ name: "Rematch" });
  expect((await race.read()).racers).toContainEqual(expect.objectContaining({ name: "Ben", rank: 1 }));
});
