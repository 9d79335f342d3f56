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
  ],
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // The styles are small, and in one file a dialog can never arrive without its own.
    cssCodeSplit: false,
  },
  server: { proxy: { "^/(games|players|puzzles|languages|docs|openapi\\.yaml)": "http://127.0.0.1:8080" } },
  test: { include: ["src/**/*.test.ts"] },
});
