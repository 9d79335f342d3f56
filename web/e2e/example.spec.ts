// The two packages as a user gets them: packed, and installed in a folder outside the checkout. This needs the npm registry.

import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { preview } from "vite";
import { webDir } from "../testing/server";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";

const root = join(webDir, "..");
const run = (cwd: string, [command, ...args]: string[], env = {}) => promisify(execFile)(command, args, { cwd, env: { ...process.env, ...env } });

test("the example is built from the packed packages, and wins on another origin", { tag: "@integration" }, async ({ game, page, origins }) => {
  test.setTimeout(300_000);
  const folder = mkdtempSync(join(tmpdir(), "fivesix-example-"));
  cpSync(join(root, "examples/react"), folder, { recursive: true, filter: (path) => !path.includes("node_modules") });
  await run(root, ["make", "packages", `PACKAGES_DIR=${folder}`]);
  const packed = readdirSync(folder).filter((name) => name.endsWith(".tgz"));
  await run(folder, ["npm", "install", "--prefer-offline", "--no-audit", ...packed.map((name) => `./${name}`)]);
  await run(folder, ["npm", "run", "build"], { VITE_API_URL: game.url });
  const host = await preview({ configFile: false, root: folder, preview: { host: "127.0.0.1", port: 0 } });

  try {
    const script = `import { createClient } from "@fivesix/client";
      const client = createClient({ url: "${game.url}" });
      const { id } = await client.createGame({ secret: "hello" });
      console.log((await client.makeGuess({ id, guess: "hello" })).status);`;
    expect((await run(folder, ["node", "--input-type=module", "--eval", script])).stdout).toBe("win\n");

    const { origin } = new URL(host.resolvedUrls.local[0]);
    origins.add(origin);
    await page.goto(origin);
    await expect(page.getByRole("heading")).toHaveText("Daily · Streak 0");
    await page.keyboard.type("jumps\n");
    await expect(game.scoredTiles).toHaveCount(5);
    await expectAccessible(page);
    for (const key of [...(await game.api.secretOf(await game.api.daily())), "Enter"]) await page.locator(`[data-key="${key}"]`).click();
    await expect(page.getByRole("status")).toHaveText("You win!");
    await expect(page.getByRole("heading")).toHaveText("Daily · Streak 1");

    await page.reload();
    await expect(page.getByRole("heading")).toHaveText("Daily · Streak 1");
    await page.getByRole("button", { name: "Practice" }).click();
    await page.keyboard.type("zests\n");
    await expect(game.scoredTiles).toHaveText([..."ZESTS"]);
  } finally {
    await host.close();
    rmSync(folder, { recursive: true });
  }
});
