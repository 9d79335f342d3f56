import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import { importX } from "eslint-plugin-import-x";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

// A folder of src may import only the folders that come before it in this list.
const layers = ["lib", "api", "text", "ui", "features", "app"];

// Every feature may import the game. Any other import of one feature by another must be listed here.
const featureImports = {
  challenges: ["results"],
  groups: ["player"],
  races: ["player"],
  statistics: ["daily"],
};

const layerZones = layers.map((layer, index) => ({
  target: `src/${layer}`,
  from: "src",
  except: layers.slice(0, index + 1),
  message: `Imports point one way: ${layers.toReversed().join(" > ")}.`,
}));

const featureZones = readdirSync(`${import.meta.dirname}/src/features`).map((feature) => ({
  target: `src/features/${feature}`,
  from: "src/features",
  except: [...new Set([feature, "game", ...(featureImports[feature] ?? [])])],
  message: "Connect the two features in src/app, or list the import in eslint.config.js.",
}));

// The editor's page is a second entry, beside src/app. It shares the layers below the features with the game, less the
// modules that act as the browser's player.
const editorFolders = ["src/admin", "src/features/admin", "src/api/admin.ts", "src/api/operatorKey.ts"];
const editorZones = [
  { target: "src/admin", from: "src/features", except: ["admin"], message: "The editor's page has only its own feature." },
  { target: editorFolders, from: ["src/app", "src/api/token.ts", "src/api/request.ts"], message: "The editor's page never acts as a player." },
  { target: "src/app", from: editorFolders, message: "The game never loads the editor's page." },
];

export default defineConfig(
  globalIgnores(["dist", "test-results", "playwright-report", "src/api/schema.d.ts"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createTypeScriptImportResolver()],
    },
    rules: {
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones: [...layerZones, ...featureZones, ...editorZones] }],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      // The two rules above skip an import that they cannot resolve.
      "import-x/no-unresolved": "error",
      "import-x/order": [
        "error",
        { groups: [["builtin", "external"], "parent", ["index", "sibling"]], alphabetize: { order: "asc", caseInsensitive: true } },
      ],
    },
  },
);
