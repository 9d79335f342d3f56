import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

// A worker controls only the folder that it is served from, so it cannot be among the assets.
const WORKER = "sw.js";

const isTranslation = (name: string) => name.startsWith("assets/game-text.");

/** The reader of workbooks is of no use offline, and few players ever need it. */
const isKept = (name: string) => name.startsWith("assets/") && !name.startsWith("assets/xlsx-") && !isTranslation(name);

/**
 * Builds the service worker, and tells it which files make up this release. It is part of the page's own build, so
 * its packages are in the list of licences.
 */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "chunk", id: fileURLToPath(new URL("sw.ts", import.meta.url)), fileName: WORKER });
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const { [WORKER]: worker, "index.html": page } = bundle;
        if (worker?.type !== "chunk" || page?.type !== "asset") this.error("The worker or the page was not built.");
        // It is loaded as a classic script, which cannot import.
        if (worker.imports.length > 0) this.error("The worker must share no module with the page.");
        const release = {
          pageHash: createHash("sha256").update(page.source).digest("hex"),
          assets: Object.keys(bundle).filter(isKept),
          translations: Object.keys(bundle).filter(isTranslation),
        };
        worker.code = worker.code.replace("__RELEASE__", JSON.stringify(release));
      },
    },
  };
}
