import type { Page } from "@playwright/test";

export const guessRoute = "**/games/*/guesses";
export const dialogCodeRoute = "**/assets/dialogBundle-*.js*";
export const apiRoute = /\/(games|players|puzzles|languages)\b/;

/** Keeps matching replies from the page until the returned function is called. */
export async function holdReplies(page: Page, url: string) {
  let release!: () => void;
  const released = new Promise<void>((done) => (release = done));
  await page.route(url, async (route) => {
    const response = await route.fetch();
    await released;
    await route.fulfill({ response });
  });
  return release;
}

/** Ends the page's wait before it tries a request again. */
export const announceConnection = (page: Page) => page.evaluate(() => dispatchEvent(new Event("online")));

/** Fails every matching request until the returned function is called. */
export async function disconnect(page: Page, url: string | RegExp = guessRoute) {
  await page.route(url, (route) => route.abort("connectionrefused"));
  return async () => {
    await page.unroute(url);
    await announceConnection(page);
  };
}
