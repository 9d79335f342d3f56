// WebKitGTK, through Selenium and WebKitWebDriver, on an X server of its own so that it always has the focus.

import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { Builder, By, Key, type WebElement } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import type { Driver, LaunchOptions } from "./driver";

const NAMED_KEYS = { Enter: Key.RETURN, Escape: Key.ESCAPE, Backspace: Key.BACK_SPACE, Tab: Key.TAB };
const START_TIMEOUT_MS = 30_000;

export async function launchWebKit({ profile, colorScheme, timeZone }: LaunchOptions): Promise<Driver> {
  const started: ChildProcess[] = [];

  async function start(program: string, args: string[], env = {}) {
    const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "ignore"] });
    await once(child, "spawn");
    started.unshift(child);
    return child;
  }

  async function stopAll() {
    for (const child of started) if (child.kill()) await once(child, "exit");
  }

  try {
    const xvfb = await start("Xvfb", ["-displayfd", "1", "-screen", "0", "1920x1400x24", "-nolisten", "tcp"]);
    const [display] = await once(xvfb.stdout, "data");
    const port = await findFreePort("127.0.0.1");
    const url = `http://127.0.0.1:${port}`;
    await start("WebKitWebDriver", [`--port=${port}`], { DISPLAY: `:${parseInt(display)}`, TZ: timeZone, LIBGL_ALWAYS_SOFTWARE: "1", NO_AT_BRIDGE: "1" });
    await waitForServer(url, START_TIMEOUT_MS);
    const browserOptions = { binary: "/usr/bin/gjs", args: ["-m", join(import.meta.dirname, "webkit-window.js"), profile, colorScheme] };
    const session = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({ browserName: "webkit-window", "webkitgtk:browserOptions": browserOptions })
      .build();

    return {
      goto: (url) => session.get(url),
      reload: () => session.navigate().refresh(),
      evaluate: (expression) => session.executeScript(`return ${expression}`),
      click: async (expression) => (await session.executeScript<WebElement>(`return ${expression}`)).click(),
      press: (key) => session.actions({ async: true }).sendKeys(NAMED_KEYS[key] ?? key).perform(),
      switchToFrame: async (selector) => session.switchTo().frame(selector === null ? null : await session.findElement(By.css(selector))),
      async switchToNewTab() {
        const own = await session.getWindowHandle();
        await session.switchTo().window(await session.wait(async () => (await session.getAllWindowHandles()).find((handle) => handle !== own), START_TIMEOUT_MS));
      },
      setViewport: async (size) => void (await session.manage().window().setRect(size)),
      screenshot: async () => Buffer.from(await session.takeScreenshot(), "base64"),
      quit: () => session.quit().finally(stopAll),
    };
  } catch (fault) {
    await stopAll();
    throw fault;
  }
}
