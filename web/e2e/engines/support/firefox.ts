// Firefox, through Puppeteer and WebDriver BiDi. Selenium would need geckodriver, which Debian lacks.

import { execFileSync } from "node:child_process";
import { launch, type ElementHandle, type KeyInput } from "puppeteer-core";
import type { Driver, LaunchOptions } from "./driver";

/** Puppeteer turns off updates and telemetry. These stop the rest: with no DNS, only loopback can be reached. */
const NO_BACKGROUND_TRAFFIC = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

export async function launchFirefox({ profile, colorScheme, timeZone }: LaunchOptions): Promise<Driver> {
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
    userDataDir: profile,
    // With this variable, Firefox would sooner crash than connect to another machine.
    env: { ...process.env, TZ: timeZone, MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" },
    extraPrefsFirefox: {
      ...NO_BACKGROUND_TRAFFIC,
      "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1,
      "ui.prefersReducedMotion": 1,
    },
  });
  let page = await browser.newPage();
  let frame = page.mainFrame();

  return {
    async goto(url) {
      frame = page.mainFrame();
      await page.goto(url);
    },
    async reload() {
      frame = page.mainFrame();
      await page.reload();
    },
    evaluate: (expression) => frame.evaluate(expression),
    click: async (expression) => ((await frame.evaluateHandle(expression)) as ElementHandle).click(),
    press: (key) => page.keyboard.press(key as KeyInput),
    async switchToFrame(selector) {
      frame = selector === null ? page.mainFrame() : await (await frame.$(selector)).contentFrame();
    },
    async switchToNewTab() {
      page = await (await browser.waitForTarget((target) => target.type() === "page" && ![page.url(), "about:blank"].includes(target.url()))).page();
      frame = page.mainFrame();
    },
    setViewport: (size) => page.setViewport(size),
    screenshot: async () => Buffer.from(await page.screenshot()),
    quit: () => browser.close(),
  };
}
