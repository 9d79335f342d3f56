// A jsdom window that runs the page, with what jsdom lacks of a browser.

import { Script } from "node:vm";
import FakeTimers from "@sinonjs/fake-timers";
import { JSDOM, VirtualConsole, type DOMWindow } from "jsdom";
import { inject } from "vitest";
import { nextTask, track } from "./settle";

const sources = inject("scripts");
const scripts = { game: new Script(sources.game, { filename: "game.js" }), editor: new Script(sources.editor, { filename: "editor.js" }) };

const INLINE = new Set(["a", "b", "bdi", "i", "img", "label", "small", "span", "strong", "svg", "time"]);

interface Options {
  url: string;
  html: string;
  now: number;
  locale: string;
  onError: (error: Error) => void;
  onDownload: (name: string, file: Blob) => void;
}

export function openWindow({ url, html, now, locale, onError, onDownload }: Options) {
  const virtualConsole = new VirtualConsole().on("jsdomError", onError);
  const dom = new JSDOM(html, { url, virtualConsole, runScripts: "outside-only", pretendToBeVisual: true });
  const { window } = dom;

  const clock = FakeTimers.withGlobal(window).install({ now, toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"] });
  // A timer with no delay does not wait for the clock. jsdom moves through the history in those.
  window.setTimeout = (work, ms, ...rest) => {
    if (!ms) void track(nextTask().then(() => window.document && clock.tick(1)));
    return clock.setTimeout(work, ms, ...rest);
  };
  Object.defineProperty(window.Event.prototype, "timeStamp", { get: () => clock.now });
  setLocale(window, locale);
  Object.assign(window, { ReadableStream, TextDecoder, Blob, structuredClone, reportError: onError });
  // Effects run after a frame, which does not wait for the clock either.
  window.requestAnimationFrame = (work: () => void) => void track(nextTask().then(() => window.document && work()));
  window.matchMedia = () => Object.assign(new window.EventTarget(), { matches: false });
  // The size of a phone, which decides how several boards are arranged.
  Object.defineProperties(window.HTMLHtmlElement.prototype, { clientWidth: { value: 390 }, clientHeight: { value: 844 } });
  window.Element.prototype.getAnimations = () => [];
  window.CSS = { supports: () => true };
  window.focus = () => {};
  window.getComputedStyle = plainStyle;
  addModals(window);
  addDownloads(window, onDownload);

  const run = () => scripts[/\/admin\/?$/.test(window.location.pathname) ? "editor" : "game"].runInContext(dom.getInternalVMContext());
  return { window, clock, run };
}

function setLocale({ navigator, Intl }: DOMWindow, locale: string) {
  Object.defineProperty(navigator, "languages", { value: [locale] });
  const { DateTimeFormat } = Intl;
  Intl.DateTimeFormat = function (asked = locale, options = {}) {
    return new DateTimeFormat(asked, options);
  };
}

/** There are no styles, so this is all that queries by role need to know. jsdom's own answer takes half of a test's time. */
function plainStyle(element: Element) {
  const display = element.hasAttribute("hidden") ? "none" : INLINE.has(element.localName) ? "inline" : "block";
  const style = { display, visibility: "visible" };
  return { ...style, getPropertyValue: (name: string) => style[name] ?? "" };
}

function addModals({ HTMLDialogElement, HTMLElement, document }: DOMWindow) {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function () {
    const isInert = document.querySelector("dialog[open]") && !this.closest("dialog[open]");
    if (!isInert) focus.call(this);
  };

  const openers = new WeakMap();
  Object.assign(HTMLDialogElement.prototype, {
    showModal() {
      openers.set(this, document.activeElement);
      this.open = true;
      this.querySelector("button")?.focus();
    },
    close() {
      this.open = false;
      openers.get(this)?.focus();
    },
  });
}

function addDownloads({ URL, HTMLAnchorElement }: DOMWindow, onDownload: Options["onDownload"]) {
  const files: Blob[] = [];
  URL.createObjectURL = (file: Blob) => `blob:${files.push(file) - 1}`;
  URL.revokeObjectURL = () => {};
  HTMLAnchorElement.prototype.click = function () {
    onDownload(this.download, files[Number(this.href.replace("blob:", ""))]);
  };
}

/** An area of web storage, which outlasts a window. */
export function storageOf(items: Record<string, string>, onChange = () => {}) {
  function write(key: string, value?: string) {
    if (items[key] === value) return;
    if (value === undefined) Reflect.deleteProperty(items, key);
    else items[key] = value;
    onChange();
  }
  return { getItem: (key: string) => items[key] ?? null, setItem: write, removeItem: (key: string) => write(key) };
}
