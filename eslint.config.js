import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { createTypeScriptImportResolver, defaultConditionNames } from "eslint-import-resolver-typescript";
import { importX } from "eslint-plugin-import-x";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

// A folder of web/src may import only the folders that come before it in this list.
const layers = ["lib", "api", "text", "ui", "features", "app"];

// Every feature may import the game. Any other import of one feature by another must be listed here.
const featureImports = {
  challenges: ["results"],
  groups: ["player"],
  lists: ["player", "races"],
  races: ["player"],
  statistics: ["daily"],
};

const layerZones = layers.map((layer, index) => ({
  target: `web/src/${layer}`,
  from: "web/src",
  except: layers.slice(0, index + 1),
  message: `Imports point one way: ${layers.toReversed().join(" > ")}.`,
}));

const featureZones = readdirSync(`${import.meta.dirname}/web/src/features`).map((feature) => ({
  target: `web/src/features/${feature}`,
  from: "web/src/features",
  except: [...new Set([feature, "game", ...(featureImports[feature] ?? [])])],
  message: "Connect the two features in src/app, or list the import in eslint.config.js.",
}));

// The editor's page is a second entry, beside src/app. It shares the layers below the features with the game, less the
// modules that act as the browser's player.
const editorFolders = ["web/src/admin", "web/src/features/admin", "web/src/api/admin.ts", "web/src/api/operatorKey.ts"];
const editorZones = [
  { target: "web/src/admin", from: "web/src/features", except: ["admin"], message: "The editor's page has only its own feature." },
  { target: editorFolders, from: ["web/src/app", "web/src/api/client.ts", "web/src/api/player.ts", "web/src/ui/playerQueries.ts"], message: "The editor's page never acts as a player." },
  { target: "web/src/app", from: editorFolders, message: "The game never loads the editor's page." },
];

export default defineConfig(
  globalIgnores(["**/dist", "bin", "**/test-results", "**/playwright-report", "packages/client/src/schema.ts", "web/src/text/generated.d.ts"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ["{web,packages/*}/src/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createTypeScriptImportResolver({ conditionNames: ["fivesix-source", ...defaultConditionNames] })],
    },
    rules: {
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones: [...layerZones, ...featureZones, ...editorZones] }],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      // The two rules above skip an import that they cannot resolve.
      "import-x/no-unresolved": ["error", { ignore: ["^messages:"] }],
      "import-x/order": [
        "error",
        {
          groups: [["builtin", "external"], "parent", ["index", "sibling"]],
          pathGroups: [{ pattern: "messages:*{,/*}", group: "sibling", position: "after" }],
          pathGroupsExcludedImportTypes: [],
          alphabetize: { order: "asc", caseInsensitive: true },
        },
      ],
    },
  },
);
