import type { Page } from "@playwright/test";

export const guessRoute = "**/games/*/guesses";
export const dialogCodeRoute = "**/assets/dialogBundle-*.js*";

/** Lets the server handle the next matching request, then breaks the connection in place of its reply. */
export async function dropNextReply(page: Page, url = guessRoute) {
  await page.route(
    url,
    async (route) => {
      await route.fetch();
      await route.abort("connectionreset");
    },
    { times: 1 },
  );
}

/** Keeps matching replies from the page until the returned function is called. */
export async function holdReplies(page: Page, url = guessRoute) {
  let release!: () => void;
  const released = new Promise<void>((done) => (release = done));
  await page.route(url, async (route) => {
    const response = await route.fetch();
    await released;
    await route.fulfill({ response });
  });
  return release;
}

/** Fails every matching request until the returned function is called. */
export async function disconnect(page: Page, url = guessRoute) {
  let down = true;
  await page.route(url, (route) => (down ? route.abort("connectionrefused") : route.continue()));
  return () => {
    down = false;
  };
}

/** Fails every call to the API, in every tab, until the returned function is called. The page itself still loads. */
export async function goOffline(page: Page) {
  let down = true;
  await page.context().route(/\/(games|players|puzzles|languages)\b/, (route) => (down ? route.abort("internetdisconnected") : route.fallback()));
  return () => {
    down = false;
  };
}
