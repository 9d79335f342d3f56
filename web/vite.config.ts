import { readFileSync } from "node:fs";

import { defaultClientConditions, defineConfig, mergeConfig, type UserConfig } from "vite";

import { cssFallbacks, target } from "./browsers";
import { alias, conditions } from "./resolve";
import { messages } from "./translation/plugin.js";
import { serviceWorker } from "./worker/plugin";

const manifest = readFileSync(new URL("public/manifest.webmanifest", import.meta.url), "utf8");
const site = JSON.parse(manifest) as { name: string; description: string };

const shared: UserConfig = {
  // Every address is relative to the page, so that it can be served under any path.
  base: "./",
  resolve: { alias, conditions: [...conditions, ...defaultClientConditions] },
  esbuild: { jsx: "automatic" },
  css: { postcss: { plugins: cssFallbacks } },
  // index.html takes these from the manifest, so that they are written once.
  define: {
    "import.meta.env.SITE_NAME": JSON.stringify(site.name),
    "import.meta.env.SITE_DESCRIPTION": JSON.stringify(site.description),
  },
  plugins: [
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
        const source = readFileSync(new URL("LICENSE.md", import.meta.resolve("vite/package.json")));
        this.emitFile({ type: "asset", fileName: "licenses/vite.md", source });
      },
    },
  ],
  build: {
    target,
    // "use client" in a dependency is for server rendering.
    rollupOptions: { onwarn: (warning, warn) => warning.code !== "MODULE_LEVEL_DIRECTIVE" && warn(warning) },
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // The styles are small, and in one file a dialog can never arrive without its own.
    cssCodeSplit: false,
    // Lightning CSS rewrites light-dark() for browsers that lack it, such as Safari before 17.5.
    cssMinify: "lightningcss",
  },
  server: { proxy: { "^/(games|players|puzzles|groups|races|languages|sign-in|browser|site|admin/|docs|openapi\\.yaml)": "http://127.0.0.1:8080" } },
};

const game: UserConfig = {
  plugins: [messages("game"), serviceWorker()],
  // The page can be hosted on its own, so it carries its packages' licence texts.
  build: { license: { fileName: "licenses/packages.md" } },
};

// The editor's page is built after the game and apart from it. One build would split the game's script to share parts of
// it, merge the two pages' styles, and have the service worker keep the editor's files on every player's device.
const editor: UserConfig = {
  plugins: [messages("editor")],
  build: {
    emptyOutDir: false,
    rollupOptions: { input: "admin.html", output: { assetFileNames: "assets/admin-[hash][extname]" } },
    license: { fileName: "licenses/admin-packages.md" },
  },
};

export default defineConfig(({ mode }) => mergeConfig(shared, mode === "admin" ? editor : game));
