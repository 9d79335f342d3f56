// How long the page takes to show its keys on a phone's connection and processor.

import type { BrowserContext } from "@playwright/test";
import { forwardTo, test } from "../e2e/support/gateway";

const VISITS = 9;
const CPU_SLOWDOWN = 4;
const LATENCY_MS = 150;
const LINK = { offline: false, latency: 0, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const TARGET_MS = { first: 1500, return: 500 };

/** Returns the milliseconds from the start of navigation until the keys, and then the day's board, have been drawn. */
async function visit(context: BrowserContext, url: string) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(() => {
    // The page is empty until it has its keys, so they are its first contentful paint.
    const painted = new Promise((resolve) => {
      const report = ([paint]: PerformanceEntry[]) => paint && resolve(paint.startTime);
      new PerformanceObserver((list) => report(list.getEntriesByName("first-contentful-paint"))).observe({ type: "paint" });
    });
    const shown = (selector: string) =>
      new Promise((resolve) => {
        const check = () => (document.querySelector(selector) ? resolve(performance.now()) : requestAnimationFrame(check));
        requestAnimationFrame(check);
      });
    const drawn = async (selector: string) => Math.max(...(await Promise.all([painted, shown(selector)])));
    Object.assign(window, { times: Promise.all([drawn("button[data-key]"), drawn("[data-row]")]) });
  });
  await page.goto(url, { waitUntil: "commit" });
  const [keys, board] = await page.evaluate("times");
  // The rest of the page is cached meanwhile.
  await page.waitForLoadState("networkidle");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  return { keys, board };
}

const median = (values: number[]) => Math.round(values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]);

test("the time until the keys appear", async ({ browser, gateway, server }) => {
  // The delay is a proxy's, because a service worker's requests escape the page's throttling.
  gateway.answer = (request, reply) => void setTimeout(forwardTo(server.url), LATENCY_MS, request, reply);
  const times = { first: [], return: [] };
  for (let round = 0; round < VISITS; round++) {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 }, isMobile: true, serviceWorkers: "allow" });
    times.first.push(await visit(context, gateway.url));
    times.return.push(await visit(context, gateway.url));
    await context.close();
  }

  for (const [kind, visits] of Object.entries(times)) {
    const keys = visits.map(({ keys }) => keys);
    const verdict = `the target, ${TARGET_MS[kind]} ms, is ${median(keys) <= TARGET_MS[kind] ? "met" : "MISSED"}`;
    console.log(`${kind} visit: keys after ${median(keys)} ms (${Math.round(Math.min(...keys))} to ${Math.round(Math.max(...keys))}); ${verdict}`);
    console.log(`  the day's board after ${median(visits.map(({ board }) => board))} ms`);
  }
});
