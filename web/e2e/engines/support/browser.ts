import { writeFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { Client } from "../../../testing/client";
import type { Driver, Size } from "./driver";

/** A CSS selector, or the text or label of a button, a link or a field. The last one that is shown is meant. */
export type Target = string | { name: string };

/** Runs in the page. */
function find(target: Target) {
  const candidates = [...document.querySelectorAll<HTMLInputElement>(typeof target === "string" ? target : "button, a, summary, input, select, textarea")];
  const namesOf = (element: HTMLInputElement) => [element.getAttribute("aria-label"), element.innerText, element.labels?.[0]?.innerText].map((name) => name?.trim());
  return candidates
    .filter((element) => element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible" && !element.disabled)
    .filter((element) => typeof target === "string" || namesOf(element).includes(target.name))
    .pop();
}

const call = (script: (...args: never[]) => unknown, ...args: unknown[]) => `(${script})(...${JSON.stringify(args)})`;

/** A running browser of any engine. Whatever acts on an element waits for it first. */
export class Browser {
  constructor(
    private driver: Driver,
    private readonly relaunch: () => Promise<Driver>,
  ) {}

  goto = (url: string) => this.driver.goto(url);
  reload = () => this.driver.reload();
  leaveFrame = () => this.driver.switchToFrame(null);
  switchToNewTab = () => this.driver.switchToNewTab();
  quit = () => this.driver.quit();

  /** Quits, and starts again with the same profile, on a blank page. */
  async restart() {
    await this.driver.quit();
    this.driver = await this.relaunch();
  }

  /** Runs a function in the page. Its arguments and its result must be JSON. */
  run<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args) {
    return this.driver.evaluate(call(script, ...args)) as Promise<Awaited<Result>>;
  }

  /** The text of each element that a selector finds, now. */
  texts(selector: string) {
    return this.run((selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent), selector);
  }

  waitFor(target: Target) {
    return expect.poll(() => this.driver.evaluate(`Boolean(${call(find, target)})`), `${JSON.stringify(target)} is shown`).toBe(true);
  }

  waitForText(text: string) {
    return expect.poll(() => this.run(() => document.body.innerText)).toContain(text);
  }

  async click(...targets: Target[]) {
    for (const target of targets) {
      await this.waitFor(target);
      await this.driver.click(call(find, target));
    }
  }

  /** Presses characters' keys, or Enter, Escape, Backspace or Tab. */
  async press(...keys: string[]) {
    for (const key of keys) await this.driver.press(key);
  }

  /** Types over whatever a field holds. */
  async fill(field: Target, text: string) {
    await this.click(field);
    await this.run(() => (document.activeElement as HTMLInputElement).select());
    await this.press(...text);
  }

  async enterFrame(selector = "iframe") {
    await this.waitFor(selector);
    await this.driver.switchToFrame(selector);
  }

  async setViewport(size: Size) {
    await this.driver.setViewport(size);
    await expect.poll(() => this.run(() => ({ width: innerWidth, height: innerHeight }))).toEqual(size);
  }

  async screenshot(path: string) {
    await writeFile(path, await this.driver.screenshot());
  }

  /** Types each word on the board, and waits for its colours. */
  async play(...words: string[]) {
    const countScored = async () => (await this.texts("[data-tile][data-state]")).length;
    for (const word of words) {
      await this.waitFor('[data-row][data-status="current"]');
      const scored = await countScored();
      await this.press(...word.toLowerCase(), "Enter");
      await expect.poll(countScored).toBe(scored + word.length);
    }
  }

  /** The server at `url`, called as the page's player. */
  async player(url: string) {
    return new Client(url, await this.run(() => JSON.parse(localStorage.getItem("fivesix.player")).token));
  }
}
