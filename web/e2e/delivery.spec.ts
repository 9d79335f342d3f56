import { gzipSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { dialogCodeRoute, disconnect } from "./support/network";
import { hostSeparately } from "./support/separate-host";

test("the page has a strict content security policy and is not cached blindly", async ({ request }) => {
  const headers = (await request.get("/")).headers();
  expect(headers["content-security-policy"]).toContain("default-src 'self'");
  expect(headers["content-security-policy"]).not.toContain("unsafe");
  expect(headers["cache-control"]).toContain("no-cache");
});

test("the scripts that the board needs are compressed, immutable and under 100 KB gzipped", async ({ game, page }) => {
  await disconnect(page, dialogCodeRoute);
  const scripts: Response[] = [];
  page.on("response", (reply) => reply.request().resourceType() === "script" && scripts.push(reply));
  await game.open();
  await game.play("WORLD");
  let bytes = 0;
  for (const script of scripts) {
    bytes += gzipSync(await script.body()).length;
    if (!script.url().includes("/assets/")) continue;
    expect(await script.headerValue("content-encoding")).toMatch(/gzip|br/);
    expect(await script.headerValue("cache-control")).toContain("immutable");
  }
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(100_000);
});

test("the app plays from another origin, given the API's URL", async ({ game, page, server, origins }, info) => {
  const host = await hostSeparately(server.url, info.outputPath("site"));
  try {
    const site = host.url;
    origins.add(site);
    await game.visit(site);
    await expect(page).toHaveTitle("Fivesix");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Fivesix");
    const id = await game.open({}, site);
    await game.play("WORLD");
    await game.submit("HELLZ");
    await expect(game.message).toHaveText("Not valid word");
    await game.tap("Backspace", "O", "Enter");
    await expect(game.message).toHaveText("You win!");
    expect(await game.storedGuesses(id)).toEqual(["WORLD", "HELLO"]);
  } finally {
    await host.close();
  }
});
