import { gzipSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { operatorKey } from "../testing/server";
import { expect, test } from "./support/fixtures";
import { dialogCodeRoute, disconnect } from "./support/network";

test("the page has a strict content security policy and is not cached blindly", async ({ request }) => {
  const headers = (await request.get("/")).headers();
  expect(headers["content-security-policy"]).toContain("default-src 'self'");
  expect(headers["content-security-policy"]).not.toContain("unsafe");
  expect(headers["cache-control"]).toContain("no-cache");
});

test("the scripts that the board needs are compressed, immutable and under 50 KB gzipped", async ({ game, page }) => {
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
  expect(bytes).toBeLessThan(50_000);
});

test("another language costs one more file, which is compressed and immutable, and English costs none", async ({ game, page }) => {
  const texts: Response[] = [];
  page.on("response", (reply) => reply.url().includes("-text.") && texts.push(reply));
  await game.visit();
  expect(texts).toEqual([]);
  await page.goto("/?language=es");
  await expect(page.getByRole("button", { name: "Ajustes" })).toBeVisible();
  expect(texts.map((reply) => reply.url())).toEqual([expect.stringContaining("game-text.es.")]);
  expect(await texts[0].allHeaders()).toMatchObject({ "content-encoding": "gzip", "cache-control": expect.stringContaining("immutable") });
});

test("the game and its service worker know nothing of the editor's files", async ({ request, startServer }) => {
  const { url } = await startServer({ flags: ["--operator-key", operatorKey] });
  const editorFiles = (await (await request.get(`${url}/admin`)).text()).match(/assets\/[^"]+/g) ?? [];
  expect(editorFiles).toHaveLength(2);
  for (const path of ["/", "/sw.js"]) {
    const text = await (await request.get(url + path)).text();
    expect(editorFiles.filter((file) => text.includes(file))).toEqual([]);
  }
});
