// What a test of the page starts from. The whole page runs in jsdom and talks to the real server. Each step waits for what
// follows from it, and the page's clock moves only when the test says so, so assertions are plain and nothing sleeps:
//
//   const page = await openGame();
//   await page.submit("WORLD");
//   expect(page.board).toEqual(["WORLD APACA"]);
//
// What needs layout, styles or a browser's own behaviour is tested in e2e.

import { expect, inject, onTestFinished } from "vitest";
import { Client } from "../client";
import { operatorKey, runServer, type ServerOptions } from "../server";
import { Browser, type BrowserOptions } from "./browser";
import { EditorTab } from "./editor-tab";
import { GameTab } from "./game-tab";

export { widestName, wrongWords } from "../client";
export { dateIn, daysAgo, inDays, spelledOut } from "../dates";
export { operatorKey } from "../server";
export { GUESS, NEW_PLAYER } from "./network";
export { textOf } from "./tab";

/** The servers that all tests share, which global-setup.ts describes. */
export const servers = Object.fromEntries(Object.entries(inject("servers")).map(([name, url]) => [name, new Client(url)]));

export const api = servers.usual;

/** Starts a server for this test alone. */
export async function startServer(options?: ServerOptions) {
  const { url, stop } = await runServer(options);
  onTestFinished(stop);
  return new Client(url);
}

type Options = BrowserOptions & { server?: Client };

/** An empty tab in a new browser, for a test that has something to arrange before `goto`. */
export const newBrowser = ({ server = api, ...options }: Options = {}) => new GameTab(new Browser(options), server);

export const visit = (address = "/", options?: Options) => newBrowser(options).goto(address);

/** Opens a new game, whose secret is HELLO unless the rules say otherwise. */
export async function openGame(rules = {}, { server = api, ...options }: Options = {}) {
  return visit(`/?game=${await server.play({ secret: "hello", ...rules })}`, { server, ...options });
}

/** Opens a stranger's challenge, whose secret is HELLO unless the rules say otherwise. */
export async function openChallenge(rules = {}, { server = api, ...options }: Options = {}) {
  return visit(`/?puzzle=${(await server.newChallenge(rules)).id}`, { server, ...options });
}

export async function openPractice(options?: Options) {
  const page = await visit("/", options);
  await page.click("Practice");
  return page;
}

/** Plays a word in today's daily, which makes the browser a player. */
export async function beginPlaying(word = "JUMPS", options?: Options) {
  const page = await visit("/", options);
  await page.play(word);
  return page;
}

/** An empty tab for the editor's page. It has a server of its own, because tests would otherwise share one calendar. */
export async function newEditor(...flags: string[]) {
  return new EditorTab(new Browser({}), await startServer({ flags: ["--operator-key", operatorKey, ...flags] }));
}

/** Matches a list of texts, each against a pattern or against a part that it must contain. */
export const like = (...patterns: (string | RegExp)[]) => patterns.map((part) => (typeof part === "string" ? expect.stringContaining(part) : expect.stringMatching(part)));
