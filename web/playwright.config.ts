import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";
import { zoneAtNoon } from "./testing/dates";

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  // The headless shell opens a page in half the time.
  const found = ["chromium-headless-shell", "chromium", "chromium-browser"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error("No Chromium on PATH: install it, or set CHROMIUM to its path.");
  return found;
}

export default defineConfig({
  testDir: "e2e",
  testIgnore: "engines/**",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  // Generous, since only a failing test waits this long and a busy machine must not fail one.
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    contextOptions: { reducedMotion: "reduce" },
    // page.route cannot see past a service worker, so only the tests of installing allow one.
    serviceWorkers: "block",
    timezoneId: zoneAtNoon,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
