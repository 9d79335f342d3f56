import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

export const webDir = resolve(import.meta.dirname, "../..");
const binary = resolve(webDir, process.env.FIVESIX_BIN ?? "../bin/fivesix");

export interface Server {
  url: string;
  stop: () => Promise<void>;
}

/** Runs the real program on a free port. The given flags override the defaults. */
export async function runServer(flags: string[] = []): Promise<Server> {
  // A developer's own settings, such as FIVESIX_STORE, must not reach a test.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("FIVESIX_")));
  const child = spawn(binary, ["--addr", "127.0.0.1:0", "--rate-limit", "0", ...flags], { env });
  let log = "";
  child.stderr.on("data", (chunk) => (log = (log + String(chunk)).slice(-2000)));

  const firstLine = await new Promise<string>((done, fail) => {
    createInterface(child.stdout).once("line", done);
    child.once("error", (cause) => fail(new Error(`Cannot run ${binary}: try "make build".`, { cause })));
    child.once("close", () => fail(new Error(`The server did not start: ${log}`)));
  });
  const stop = async () => {
    if (child.kill("SIGKILL")) await once(child, "exit");
  };
  const url = /^Fivesix is listening on (http:\S+)/.exec(firstLine)?.[1];
  if (!url) {
    await stop();
    throw new Error(`The server's first line has no address: ${firstLine}`);
  }
  return { url, stop };
}
