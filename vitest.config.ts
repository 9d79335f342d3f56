import { defineConfig } from "vitest/config";
import { conditions } from "./web/resolve";
import { messages } from "./web/translation/plugin.js";

export default defineConfig({
  test: {
    maxWorkers: 2,
    reporters: "dot",
    // Both projects run in processes, since a thread cannot change its time zone. The page's test files need no isolation,
    // because each tab has a window of its own, and so jsdom is loaded just once in each worker.
    poolOptions: { forks: { isolate: false } },
    projects: [
      {
        plugins: [messages()],
        esbuild: { jsx: "automatic" },
        resolve: { conditions },
        ssr: { resolve: { conditions } },
        test: { name: "unit", include: ["web/src/**/*.test.ts", "web/translation/*.test.js", "packages/*/src/**/*.test.{ts,tsx}"], pool: "vmForks", testTimeout: 60_000 },
      },
      {
        test: {
          name: "page",
          include: ["web/src/**/*.test.tsx"],
          globalSetup: "web/testing/page/global-setup.ts",
          setupFiles: "web/testing/page/setup.ts",
          // Generous, since only a failing test waits this long and a busy machine must not fail one.
          testTimeout: 60_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 10_000, interval: 20 } },
        },
      },
    ],
  },
});
