// How long the page takes to show its keys on a phone's connection and processor.

import { expect, test, type BrowserContext } from "@playwright/test";
import { runServer } from "../testing/server";

const VISITS = 9;
const CPU_SLOWDOWN = 4;
const LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const REQUIRED_MS = { first: 1500, return: 500 };

/** Returns the milliseconds from the start of navigation until the keys, and then the day's board, have been drawn. */
async function visit(context: BrowserContext, url: string) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(() => {
    const drawn = (selector: string) =>
      new Promise((resolve) => {
        // A task that follows a frame's callback runs once that frame has been drawn.
        const check = () => (document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(check));
        requestAnimationFrame(check);
      });
    Object.assign(window, { times: Promise.all([drawn("button[data-key]"), drawn("[data-row]")]) });
  });
  await page.goto(url, { waitUntil: "commit" });
  const [keys, board] = await page.evaluate("times");
  // The rest of the page is cached meanwhile.
  await page.waitForLoadState("networkidle");
  await page.close();
  return { keys, board };
}

const median = (values: number[]) => Math.round(values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]);

test("the keys appear in time", async ({ browser }) => {
  const server = await runServer();
  const times = { first: [], return: [] };
  try {
    for (let round = 0; round < VISITS; round++) {
      // A service worker's own requests would escape the throttling.
      const context = await browser.newContext({ viewport: { width: 390, height: 844 }, isMobile: true, serviceWorkers: "block" });
      times.first.push(await visit(context, server.url));
      times.return.push(await visit(context, server.url));
      await context.close();
    }
  } finally {
    await server.stop();
  }

  for (const [kind, visits] of Object.entries(times)) {
    const keys = visits.map(({ keys }) => keys);
    console.log(`${kind} visit: keys after ${median(keys)} ms (${Math.round(Math.min(...keys))} to ${Math.round(Math.max(...keys))}), board after ${median(visits.map(({ board }) => board))} ms`);
    expect.soft(median(keys), `${kind} visit`).toBeLessThanOrEqual(REQUIRED_MS[kind]);
  }
});
