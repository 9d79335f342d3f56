import { test as base, expect, type BrowserContext } from "@playwright/test";
import { GamePage } from "./game-page";
import { runServer, type Server } from "./server";

interface TestFixtures {
  game: GamePage;
  /** A second browser, which shares nothing with the first but the server. */
  otherDevice: GamePage;
  thirdDevice: GamePage;
  /** Starts one more server, with these flags, for the length of the test. */
  startServer: (...flags: string[]) => Promise<Server>;
  /** Kills a server of the test's, and starts another in its folder with these flags. The address is a new one. */
  restartServer: (server: Server, ...flags: string[]) => Promise<Server>;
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

type Start = (flags: string[], folder?: string) => Promise<Server>;

/** Stops every server that was started during `work`. */
async function withServers(origins: Set<string>, work: (start: Start) => Promise<void>) {
  const started: Server[] = [];
  await work(async (flags, folder) => {
    const server = await runServer(flags, folder);
    started.push(server);
    origins.add(server.url);
    return server;
  });
  for (const server of started.toReversed()) await server.stop();
}

async function anotherBrowser({ browser, origins, server, firstVisit }, provide: (game: GamePage) => Promise<void>) {
  const context = await browser.newContext();
  if (!firstVisit) await skipWelcome(context);
  const faults = await watchForFaults(context, origins);
  await provide(new GamePage(await context.newPage(), server.url));
  await context.close();
  expect(faults).toEqual([]);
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

  startServer: ({ origins }, provide) => withServers(origins, (start) => provide((...flags) => start(flags))),

  restartServer: ({ origins }, provide) =>
    withServers(origins, (start) =>
      provide(async (server, ...flags) => {
        await server.kill();
        return start(flags, server.folder);
      }),
    ),

  context: async ({ context, origins, firstVisit }, provide) => {
    if (!firstVisit) await skipWelcome(context);
    const faults = await watchForFaults(context, origins);
    await provide(context);
    expect(faults).toEqual([]);
  },

  otherDevice: anotherBrowser,
  thirdDevice: anotherBrowser,
});

export { expect };
