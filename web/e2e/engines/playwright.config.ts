// The page in WebKit and Firefox. Playwright only runs these tests: it can drive no build of either but its own.

import { defineConfig } from "@playwright/test";
import type { EngineOptions } from "./support/fixtures";

export default defineConfig<EngineOptions>({
  outputDir: "../../test-results/engines",
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: "webkit", use: { engine: "webkit" } },
    { name: "firefox", use: { engine: "firefox" } },
  ],
});
