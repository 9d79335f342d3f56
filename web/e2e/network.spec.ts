import { expect, test } from "./support/fixtures";
import { disconnect, dropNextReply, guessRoute, holdReplies } from "./support/network";

test("a lost reply is retried with the same key and costs one attempt", async ({ game, page }) => {
  const id = await game.open();
  const sent = game.watchGuesses();
  await dropNextReply(page);
  await game.play("WORLD", "CRANE");
  const [lost, retry, next] = sent.map(({ key }) => key);
  expect(lost).toBeTruthy();
  expect(retry).toBe(lost);
  expect(next).not.toBe(lost);
  expect(await game.storedGuesses(id)).toEqual(["WORLD", "CRANE"]);
});

test("a 429 is retried no sooner than Retry-After says", async ({ game, page }) => {
  await game.open();
  const sent = game.watchGuesses();
  const refusal = {
    status: 429,
    headers: { "Retry-After": "2" },
    contentType: "application/problem+json",
    json: { status: 429, code: "rate_limited", title: "Too many requests" },
  };
  await page.route(guessRoute, (route) => route.fulfill(refusal), { times: 1 });
  await game.play("WORLD");
  expect(sent).toHaveLength(2);
  expect(sent[1].key).toBe(sent[0].key);
  expect(sent[1].at - sent[0].at).toBeGreaterThan(1900);
});

test("without a connection the page says so, keeps the word and recovers", async ({ game, page }) => {
  const id = await game.open();
  const reconnect = await disconnect(page);
  await game.submit("WORLD");
  await expect(page.getByText("reach the server")).toBeVisible();
  await game.expectRow(0, "WORLD", "");
  reconnect();
  await game.expectRow(0, "WORLD", "APACA");
  await expect(page.getByText("reach the server")).toBeHidden();
  expect(await game.storedGuesses(id)).toEqual(["WORLD"]);
});

test("a page that cannot get its first puzzle says so and recovers", async ({ game, page }) => {
  const reconnect = await disconnect(page, "**/puzzles/daily?*");
  await game.loadPuzzle(async () => {
    await page.goto("/");
    await expect(page.getByText("reach the server")).toBeVisible();
    reconnect();
  });
  await game.play("JUMPS");
});

test("letters typed while a reply is on its way go into the next row", async ({ game, page }) => {
  await game.open();
  const release = await holdReplies(page);
  await game.submit("WORLD");
  await game.type("HEX");
  await page.keyboard.press("Backspace");
  release();
  await game.expectRow(0, "WORLD", "APACA");
  await game.expectRow(1, "HE", "");
});

test("letters typed ahead of a winning reply are not shown", async ({ game, page }) => {
  const id = await game.open();
  const release = await holdReplies(page);
  await game.submit("HELLO");
  await game.submit("CRANE");
  release();
  await expect(game.message).toHaveText("You win!");
  await game.expectRow(1, "");
  expect(await game.storedGuesses(id)).toEqual(["HELLO"]);
});

test("a double Enter costs one attempt", async ({ game, page }) => {
  const id = await game.open();
  const release = await holdReplies(page);
  await game.submit("WORLD");
  await page.keyboard.press("Enter");
  release();
  await game.expectRow(0, "WORLD", "APACA");
  expect(await game.message.textContent()).toBe("");
  await game.play("CRANE");
  expect(await game.storedGuesses(id)).toEqual(["WORLD", "CRANE"]);
});

test("guesses have keys where crypto.randomUUID is missing, as on plain HTTP", async ({ game, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Crypto.prototype, "randomUUID"));
  await game.open();
  expect(await page.evaluate(() => "randomUUID" in crypto)).toBe(false);
  const sent = game.watchGuesses();
  await game.play("WORLD", "CRANE");
  expect(new Set(sent.map(({ key }) => key).filter(Boolean)).size).toBe(2);
});
