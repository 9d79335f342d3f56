import { setMaxListeners } from "node:events";
import { within, type ByRoleOptions } from "@testing-library/dom";
import userEvent, { type UserEvent } from "@testing-library/user-event";
import type { DOMWindow } from "jsdom";
import { vi } from "vitest";
import type { Client } from "../client";
import type { Browser } from "./browser";
import { nextTask, settle, track } from "./settle";
import { openWindow, storageOf } from "./window";

type Name = string | RegExp;

export const textOf = (element: Element) => element.textContent.replace(/\s+/g, " ").trim();

/** A browser's tab, as its user meets it. Each step resolves once the page has done all that follows from it. */
export class Tab {
  window!: DOMWindow;
  clock!: ReturnType<typeof openWindow>["clock"];
  user!: UserEvent;
  readonly network;
  readonly sessionStorage: Record<string, string> = {};
  #unload?: () => void;

  constructor(
    readonly browser: Browser,
    /** The server, called as nobody. */
    readonly api: Client,
  ) {
    this.network = browser.network;
  }

  // Coming and going

  /** Loads the page at a link or a path. */
  async goto(address: string) {
    const { browser } = this;
    const { href: url, origin } = new URL(address, this.api.url);
    // The server writes the site's settings into the document.
    const html = await (await fetch(url)).text();
    this.close();
    const { window, clock, run } = openWindow({
      url,
      html,
      now: Date.now() + browser.clockAhead,
      locale: browser.locale,
      onError: (error) => browser.faults.push(error),
      onDownload: (name, file) => browser.downloads.push({ name, file }),
    });

    const unloaded = new AbortController();
    setMaxListeners(0, unloaded.signal);
    window.fetch = (path: string, init = {}) => {
      const target = new URL(path, url);
      if (target.origin === origin) return this.network.fetch(target, init, unloaded.signal);
      browser.faults.push(`A request to another host: ${target}`);
      return new Promise(() => {});
    };
    Object.defineProperties(window, {
      localStorage: { value: storageOf(browser.localStorage, () => this.#tellOtherTabs()) },
      sessionStorage: { value: storageOf(this.sessionStorage) },
    });

    Object.assign(this, { window, clock, user: userEvent.setup({ document: window.document, delay: null, pointerEventsCheck: 0 }) });
    this.#unload = () => {
      unloaded.abort();
      window.close();
    };
    browser.tabs.add(this);
    run();
    await settle();
    return this;
  }

  #tellOtherTabs() {
    for (const tab of this.browser.tabs) {
      if (tab !== this) void track(nextTask().then(() => tab.window.dispatchEvent(new tab.window.StorageEvent("storage"))));
    }
  }

  get url() {
    return this.window.location.href;
  }

  reload() {
    return this.goto(this.url);
  }

  /** Opens another tab of the same browser. */
  newTab(address = "/"): Promise<this> {
    return Reflect.construct(this.constructor, [this.browser, this.api]).goto(address);
  }

  close() {
    this.browser.tabs.delete(this);
    this.#unload?.();
    this.#unload = undefined;
  }

  /** Goes to an address that differs only after its #, so that the page is not loaded again. */
  changeFragment(hash: string) {
    this.window.location.hash = hash;
    return settle();
  }

  /** Presses Back, or Forward for a positive number. It stays within the page that was last loaded. */
  go(steps: number) {
    this.window.history.go(steps);
    return settle();
  }

  /** Hides the tab, or brings it into view. */
  setVisibility(value: "visible" | "hidden") {
    const { document, Event } = this.window;
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return settle();
  }

  /** Moves the browser's clock on. */
  wait(ms: number) {
    this.browser.advanceClocks(ms);
    return settle();
  }

  /** Lets time pass quickly until an assertion holds. This is for a race, whose news comes unasked. */
  until(assertion: () => void) {
    const attempt = async () => {
      await settle();
      try {
        assertion();
      } catch (failure) {
        await this.wait(250);
        throw failure;
      }
    };
    return vi.waitFor(attempt, { interval: 20, timeout: 10_000 });
  }

  // Looking

  get dialogs() {
    return this.all("dialog[open]");
  }

  /** The topmost dialog, or null. */
  get dialog() {
    return this.dialogs.at(-1) ?? null;
  }

  /** Testing Library's queries over what can be reached: the topmost dialog if there is one, and otherwise the page. */
  get screen() {
    return within(this.dialog ?? this.window.document.body);
  }

  /** All the document's text, with what is behind a dialog. */
  get text() {
    return textOf(this.window.document.body);
  }

  get html() {
    return this.window.document.documentElement.outerHTML;
  }

  get alert() {
    return this.textsOf("alert").join(" ");
  }

  /** The text of each element that has a role and can be reached. */
  textsOf(role: string, options?: ByRoleOptions) {
    return this.screen.queryAllByRole(role, options).map(textOf);
  }

  /** The text of each element that matches a selector, for the few things that have no role. */
  textsAt(selector: string) {
    return this.all(selector).map(textOf);
  }

  all(selector: string) {
    return [...this.window.document.querySelectorAll<HTMLElement>(selector)];
  }

  button(name: Name) {
    return this.screen.getByRole("button", { name });
  }

  hasButton(name: Name) {
    return this.screen.queryAllByRole("button", { name }).length > 0;
  }

  field(label: Name) {
    return this.screen.getByLabelText<HTMLInputElement>(label, { selector: "input, select, textarea" });
  }

  hasField(label: Name) {
    return this.screen.queryAllByLabelText(label, { selector: "input, select, textarea" }).length > 0;
  }

  // Acting

  /** Clicks each in turn: an element, or the button that has this name. */
  async click(...targets: (Name | Element)[]) {
    for (const target of targets) {
      await this.user.click(target instanceof this.window.Element ? target : this.button(target));
      await settle();
    }
  }

  async doubleClick(name: Name) {
    await this.user.dblClick(this.button(name));
    await settle();
  }

  /** Presses keys as user-event writes them, such as "crane{Enter}". */
  async type(keys: string) {
    await this.user.keyboard(keys);
    await settle();
  }

  /** Replaces the text of a field, which is an element or has this label. */
  async fill(field: Name | Element, text: string) {
    await this.user.clear(field instanceof this.window.Element ? field : this.field(field));
    if (text) await this.user.paste(text);
    await settle();
  }

  /** Picks an option by its text or its value. */
  async select(label: Name, option: string) {
    await this.user.selectOptions(this.field(label), option);
    await settle();
  }

  /** Clicks the radio button or the checkbox whose name begins so. */
  pick(name: string) {
    const options = { name: (full: string) => full.startsWith(name) };
    return this.click(this.screen.queryByRole("radio", options) ?? this.screen.getByRole("checkbox", options));
  }
}
