import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig(tests, { testDir: ".", workers: 1, timeout: 300_000, reporter: "list" });
