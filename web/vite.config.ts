import { readFileSync } from "node:fs";

import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [
    react(),
    {
      // Go cannot embed a missing folder, so git keeps dist through this file, and a build must put it back.
      name: "keep-dist",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: ".gitkeep", source: "" });
      },
    },
    {
      // Vite leaves helpers of its own in the page, but lists only other packages' licences.
      name: "vite-license",
      generateBundle() {
        const source = readFileSync(new URL("node_modules/vite/LICENSE.md", import.meta.url));
        this.emitFile({ type: "asset", fileName: "licenses/vite.md", source });
      },
    },
  ],
  build: {
    // The page can be hosted on its own, so it carries its packages' licence texts.
    license: { fileName: "licenses/packages.md" },
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // The styles are small, and in one file a dialog can never arrive without its own.
    cssCodeSplit: false,
  },
  server: { proxy: { "^/(games|players|puzzles|languages|docs|openapi\\.yaml)": "http://127.0.0.1:8080" } },
  test: { include: ["src/**/*.test.ts"] },
});
