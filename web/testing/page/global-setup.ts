// Runs once before the page's tests: it bundles the two pages from their source, and starts the servers that tests share.

import { build } from "esbuild";
import type { TestProject } from "vitest/node";
import { alias, conditions } from "../../resolve";
import { esbuildMessages } from "../../translation/plugin.js";
import { raceServer } from "../races";
import { runServer, webDir } from "../server";
import { lists } from "../word-lists";

const SERVERS = {
  usual: {},
  /** An operator's lists, at every size. */
  variants: { flags: ["--allow-variants"], lists },
  /** English with eleven answers, whose hints can be worked out by hand. */
  fewAnswers: { lists: { en: { answers: ["hello", "world", "crane", "moist", "jumpy", "apple", "fight", "light", "might", "night", "sight"] } } },
  races: raceServer,
  /** Its races stay in their countdown. */
  slowRaces: { ...raceServer, countdown: "1h" },
};

/** One plain script can be run again in each new window, far faster than the modules can be imported again. */
async function bundle(entry: string) {
  const { outputFiles } = await build({
    absWorkingDir: webDir,
    entryPoints: [entry],
    bundle: true,
    write: false,
    alias,
    conditions,
    plugins: [esbuildMessages],
    define: { "process.env.NODE_ENV": '"production"', "import.meta.env": "{}" },
    loader: { ".css": "empty", ".svg": "dataurl" },
  });
  return outputFiles[0].text;
}

export default async function setup(project: TestProject) {
  const provideScripts = async () => project.provide("scripts", { game: await bundle("src/main.tsx"), editor: await bundle("src/admin/main.tsx") });
  await provideScripts();
  project.onTestsRerun(provideScripts);

  const servers = await Promise.all(Object.entries(SERVERS).map(async ([name, options]) => ({ name, ...(await runServer(options)) })));
  project.provide("servers", Object.fromEntries(servers.map(({ name, url }) => [name, url])));
  return () => Promise.all(servers.map(({ stop }) => stop()));
}
