import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { saveLists, type List } from "./word-lists";

export const webDir = resolve(import.meta.dirname, "..");
const binary = resolve(webDir, process.env.FIVESIX_BIN ?? "../bin/fivesix-test");

export interface Server {
  url: string;
  /** Its working folder, where the default store is. */
  folder: string;
  /** Ends it with SIGKILL, and leaves its folder. */
  kill: () => Promise<void>;
  /** Kills it, and removes its folder. */
  stop: () => Promise<void>;
}

const newFolder = () => mkdtempSync(join(tmpdir(), "fivesix-server-"));

export interface ServerOptions {
  /** Flags, which override the tests' defaults. */
  flags?: string[];
  /** Word lists to serve beside the shipped ones. */
  lists?: Record<string, List>;
  /** How long after its start a race begins, as Go writes a duration. By default it begins at once. */
  countdown?: string;
  /** The folder of an earlier server, whose store this one takes over. */
  folder?: string;
}

/** Runs the real program on a free port. */
export async function runServer({ flags = [], lists, countdown = "1ms", folder = newFolder() }: ServerOptions = {}): Promise<Server> {
  if (lists) saveLists(join(folder, "words"), lists);
  const defaults = ["--addr", "127.0.0.1:0", "--rate-limit", "0", ...(lists ? ["--words", "words"] : [])];
  // A developer's own settings, such as FIVESIX_STORE, must not reach a test.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("FIVESIX_")));
  const child = spawn(binary, [...defaults, ...flags], { env: { ...env, FIVESIX_TEST_COUNTDOWN: countdown }, cwd: folder });
  let log = "";
  child.stderr.on("data", (chunk) => (log = (log + String(chunk)).slice(-2000)));

  const kill = async () => {
    if (child.pid !== undefined && child.kill("SIGKILL")) await once(child, "exit");
  };
  const stop = async () => {
    await kill();
    await rm(folder, { recursive: true, force: true });
  };

  try {
    const firstLine = await new Promise<string>((done, fail) => {
      createInterface(child.stdout).once("line", done);
      child.once("error", (cause) => fail(new Error(`Cannot run ${binary}: try "make app test-binary".`, { cause })));
      child.once("close", () => fail(new Error(`The server did not start: ${log}`)));
    });
    const url = /^Fivesix is listening on (http:\S+)/.exec(firstLine)?.[1];
    if (!url) throw new Error(`The server's first line has no address: ${firstLine}`);
    return { url, folder, kill, stop };
  } catch (fault) {
    await stop();
    throw fault;
  }
}

export const operatorKey = "a-key-for-the-tests-0123456789-abcdef";
