import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    maxWorkers: 2,
    // Both projects run in processes, since a thread cannot change its time zone. The page's test files need no isolation,
    // because each tab has a window of its own, and so jsdom is loaded just once in each worker.
    poolOptions: { forks: { isolate: false } },
    projects: [
      { extends: "vite.config.ts", test: { name: "unit", include: ["src/**/*.test.ts"], pool: "vmForks" } },
      {
        test: {
          name: "page",
          include: ["src/**/*.test.tsx"],
          globalSetup: "testing/page/global-setup.ts",
          setupFiles: "testing/page/setup.ts",
          // Generous, since only a failing test waits this long and a busy machine must not fail one.
          testTimeout: 60_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 10_000, interval: 20 } },
        },
      },
    ],
  },
});
