// Steps that the tests of races share. Every race's word is HELLO.

import { expect } from "vitest";
import { Race } from "../races";
import type { GameTab } from "./game-tab";
import { textOf } from "./tab";
import { servers, visit } from ".";

const server = servers.races;

export const hostRace = (names = ["Ana"], options = {}, api = server) => Race.host(api, names, options);
export const watch = (race: Race, options = {}) => visit(race.link, { server: race.api, ...options });

export async function join(race: Race, name = "Ben", options = {}) {
  const page = await watch(race, options);
  await page.joinAs(name);
  await page.until(() => page.button("Leave"));
  return page;
}

/** Creates a race in the page, as a racer with this name or as a host who does not play. */
export async function createRace(name?: string, ...choices: string[]) {
  const page = await visit("/", { server });
  await page.menu("Race");
  for (const choice of choices) await page.pick(choice);
  await (name ? page.fill("Your name", name) : page.pick("Host without playing"));
  await page.click("Create race");
  return { page, race: new Race(server, new URL(page.field("Link").value).searchParams.get("race")) };
}

/** Waits until the board takes words. */
export const untilStarted = (page: GameTab) => page.until(() => expect([page.textsOf("log"), page.board]).toEqual([[expect.stringContaining("Go!")], expect.anything()]));

/** Ben, in the page, has just begun to race Ana. */
export async function startRacing(options = {}) {
  const race = await hostRace(["Ana"], options);
  const page = await join(race);
  await race.start();
  await untilStarted(page);
  return { page, race, ana: race.racers[0] };
}

export const expectRoster = (page: GameTab, ...names: string[]) => page.until(() => expect(page.textsAt(".roster li")).toEqual(names));
export const expectHeadline = (page: GameTab, text: string) => page.until(() => expect(page.textsAt("main h2")).toEqual([text]));
export const expectText = (page: GameTab, text: string) => page.until(() => expect(page.text).toContain(text));

/** A name within a sentence, as the page sets it apart for the direction of its script. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

export const cardOf = (page: GameTab, name: string) => page.all(".racer").find((card) => textOf(card.querySelector("bdi")) === name);

/** Waits for the colours of a racer's small board, written as the API does. */
export function expectColours(page: GameTab, name: string, colours: string) {
  const shown = () => [...cardOf(page, name).querySelectorAll("i[class]")].map((cell) => cell.className[0].toUpperCase()).join("");
  return page.until(() => expect(shown()).toBe(colours));
}

/** Presses a button once it has appeared. */
export async function clickWhenShown(page: GameTab, name: string) {
  await page.until(() => page.button(name));
  await page.click(name);
}
