import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "@playwright/test";
import { zoneAtNoon } from "../../../testing/dates";
import { runServer, type Server, type ServerOptions } from "../../../testing/server";
import { UPRIGHT } from "../../support/layout";
import { Browser } from "./browser";
import type { LaunchOptions, Size } from "./driver";
import { launchFirefox } from "./firefox";
import { launchWebKit } from "./webkit";

const launchers = { webkit: launchWebKit, firefox: launchFirefox };

export interface EngineOptions {
  engine: keyof typeof launchers;
}

interface Fixtures {
  /** Starts a server, for the length of the test. */
  startServer: (options?: ServerOptions) => Promise<Server>;
  /** Starts a browser with a new profile, for the length of the test. By default it is a small phone's size, and light. */
  openBrowser: (options?: { viewport?: Size; colorScheme?: LaunchOptions["colorScheme"] }) => Promise<Browser>;
}

export const test = base.extend<Fixtures & EngineOptions>({
  engine: ["webkit", { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  startServer: async ({}, provide) => {
    const started: Server[] = [];
    await provide(async (options) => {
      const server = await runServer(options);
      started.push(server);
      return server;
    });
    for (const server of started) await server.stop();
  },

  openBrowser: async ({ engine }, provide, testInfo) => {
    const profiles = await mkdtemp(join(tmpdir(), "fivesix-profiles-"));
    const opened: Browser[] = [];
    await provide(async ({ viewport = UPRIGHT, colorScheme = "light" } = {}) => {
      const profile = await mkdtemp(join(profiles, engine));
      async function launch() {
        const driver = await launchers[engine]({ profile, colorScheme, timeZone: zoneAtNoon });
        await driver.setViewport(viewport);
        return driver;
      }
      const browser = new Browser(await launch(), launch);
      opened.push(browser);
      return browser;
    });
    if (testInfo.status !== testInfo.expectedStatus) {
      await Promise.allSettled(opened.map((browser, index) => browser.screenshot(testInfo.outputPath(`browser-${index + 1}.png`))));
    }
    await Promise.all(opened.map((browser) => browser.quit()));
    await rm(profiles, { recursive: true, force: true, maxRetries: 5 });
  },
});

export { expect } from "@playwright/test";
