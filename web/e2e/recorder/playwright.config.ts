import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

export default defineConfig(base, { testDir: ".", testMatch: "record.ts", outputDir: "../../test-results", timeout: 180_000 });
