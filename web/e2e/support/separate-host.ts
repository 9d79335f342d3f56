import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { preview } from "vite";
import { webDir } from "../../testing/server";

/** Builds the page anew for the API at this address, and serves it from a host of its own. */
export async function hostSeparately(api: string, outDir: string) {
  await promisify(execFile)("npx", ["vite", "build", "--outDir", outDir], { cwd: webDir, env: { ...process.env, VITE_API_URL: api } });
  // Without the project's configuration this is a plain file server, with no proxy to the API.
  const host = await preview({ configFile: false, appType: "mpa", build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
  return { url: new URL(host.resolvedUrls?.local[0] ?? "").origin, close: () => host.close() };
}
