import { defineConfig } from "@playwright/test";
import base from "../playwright.config";

export default defineConfig(base, { testDir: ".", testMatch: ["draw.ts", "editor.ts", "screenshot.ts"], outputDir: "../test-results", workers: 1 });
