import { defineConfig } from "@playwright/test";
import base from "../playwright.config";

export default defineConfig(base, { testDir: ".", testMatch: "draw.ts", outputDir: "../test-results", workers: 1 });
