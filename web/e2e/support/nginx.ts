import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { webDir, type Server, type ServerOptions } from "../../testing/server";
import { expect, test as base } from "./fixtures";

// Debian keeps it off an ordinary user's PATH.
const binary = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"].map((dir) => join(dir, "nginx")).find((path) => existsSync(path));

/** The game must be told its address before nginx can be told the game's, so the port is chosen first. */
async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** A newspaper's own configuration, around the part that the docs give it. */
const configuration = (port: number, documented: string) => `
  daemon off;
  master_process off;
  pid nginx.pid;
  events {}
  http {
    access_log off;
    ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`).join(" ")}
    server {
      listen 127.0.0.1:${port};
      location / { return 404; }
      location ~ \\.(js|css|png|svg)$ { return 404; }
      ${documented}
    }
  }`;

interface Proxied {
  /** The public address, with no final slash. */
  url: string;
  server: Server;
}

/** Adds a way to start the game under /puzzle/ of a real nginx that runs docs/nginx.conf. */
export const test = base.extend<{ startBehindNginx: (options?: ServerOptions) => Promise<Proxied> }>({
  startBehindNginx: async ({ startServer, origins }, provide) => {
    if (!binary) throw new Error("Install nginx (apt install nginx-light).");
    const folder = await mkdtemp(join(tmpdir(), "fivesix-nginx-"));
    const stopping = new AbortController();
    let ended: Promise<unknown> | undefined;

    await provide(async ({ flags = [], ...options } = {}) => {
      const port = await freePort();
      const url = `http://127.0.0.1:${port}/puzzle`;
      origins.add(new URL(url).origin);
      const server = await startServer({ ...options, flags: ["--public-url", url, "--trusted-proxies", "127.0.0.1", ...flags] });
      const documented = await readFile(join(webDir, "../docs/nginx.conf"), "utf8");
      await writeFile(join(folder, "nginx.conf"), configuration(port, documented.replace("http://127.0.0.1:8080", server.url)));

      const nginx = spawn(binary, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
      stopping.signal.onabort = () => nginx.kill();
      ended = once(nginx, "exit");
      let log = "";
      nginx.stderr.on("data", (chunk) => (log += String(chunk)));
      await expect.poll(() => fetch(`${url}/healthz`).then(({ status }) => status, () => log)).toBe(200);
      return { url, server };
    });

    stopping.abort();
    await ended;
    await rm(folder, { recursive: true });
  },
});
