import { test as base, expect, type BrowserContext } from "@playwright/test";
import { runServer, type Server, type ServerOptions } from "../../testing/server";
import { GamePage } from "./game-page";

interface TestFixtures {
  game: GamePage;
  /** A second browser, which shares nothing with the first but the server. */
  otherDevice: GamePage;
  /** Starts one more server, for the length of the test. */
  startServer: (options?: ServerOptions) => Promise<Server>;
  /** The test's page, on one more server. */
  gameOn: (options?: ServerOptions) => Promise<GamePage>;
  /** The origins that a page may call. */
  origins: Set<string>;
  /** Whether the browser is new to the page, and so is shown how to play. */
  firstVisit: boolean;
}

function skipWelcome(context: BrowserContext) {
  return context.addInitScript(() => {
    try {
      localStorage.setItem("fivesix.welcome", '{"seen":true}');
    } catch {
      // Some tests refuse storage.
    }
  });
}

/** Every test fails on a page error, a breach of the content security policy or a request to another host. */
async function watchForFaults(context: BrowserContext, origins: Set<string>) {
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(`page error: ${error.error().message}`));
  context.on("request", (request) => {
    const { protocol, origin, href } = new URL(request.url());
    if (protocol.startsWith("http") && !origins.has(origin)) faults.push(`request to another host: ${href}`);
  });
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  await context.addInitScript(() => {
    // A breach that a script catches, such as eval, is not logged by the browser.
    addEventListener("securitypolicyviolation", (event) =>
      console.error(`Content Security Policy: ${event.violatedDirective} blocked ${event.blockedURI}`),
    );
  });
  return faults;
}

export const test = base.extend<TestFixtures, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const server = await runServer();
      await provide(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  firstVisit: [false, { option: true }],
  baseURL: ({ server }, provide) => provide(server.url),
  origins: ({ server }, provide) => provide(new Set([server.url])),
  game: ({ page, server }, provide) => provide(new GamePage(page, server.url)),

  startServer: async ({ origins }, provide) => {
    const started: Server[] = [];
    await provide(async (options) => {
      const server = await runServer(options);
      started.push(server);
      origins.add(server.url);
      return server;
    });
    for (const server of started.toReversed()) await server.stop();
  },

  gameOn: ({ page, startServer }, provide) => provide(async (options) => new GamePage(page, (await startServer(options)).url)),

  context: async ({ context, origins, firstVisit }, provide) => {
    if (!firstVisit) await skipWelcome(context);
    const faults = await watchForFaults(context, origins);
    await provide(context);
    expect(faults).toEqual([]);
  },

  otherDevice: async ({ browser, origins, server }, provide) => {
    const context = await browser.newContext();
    await skipWelcome(context);
    const faults = await watchForFaults(context, origins);
    await provide(new GamePage(await context.newPage(), server.url));
    await context.close();
    expect(faults).toEqual([]);
  },
});

export { expect };
