import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "test-results", "playwright-report", "src/api/schema.d.ts"]),
  js.configs.recommended,
  tseslint.configs.strict,
  { files: ["src/**"], extends: [reactHooks.configs.flat.recommended] },
);
