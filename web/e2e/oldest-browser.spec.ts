// The page in Safari 15.0, and in what is older. To use something newer, give it a fallback or list it here as harmless.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Race, raceServer } from "../testing/races";
import { operatorKey, webDir } from "../testing/server";
import { languageCodes } from "../translation/catalog.js";
import { expect, test } from "./support/fixtures";
import { atSizes, boxOf, DESKTOP, expectRoomyTiles, expectToFit, expectToFitWidth, SIDEWAYS, smallPhone, UPRIGHT } from "./support/layout";
import { imitateOldestSafari } from "./support/oldest-safari";
import { newApisIn } from "./support/oldest-safari/scripts";
import { newFeaturesIn } from "./support/oldest-safari/styles";
import { cardOf, colours, untilStarted } from "./support/races";

const ALLOWED_APIS = [
  ".moveBefore()", // Preact checks for it.
  ".sync()", // A method of our own.
  ".handle()", // A method of Workbox's.
  ...[".captureStackTrace()", "Error.captureStackTrace"], // The reader of workbooks checks for it.
  // SimpleWebAuthn checks for these.
  ...[".getAuthenticatorData()", ".getPublicKey()", ".getPublicKeyAlgorithm()", ".getTransports()", ".isConditionalMediationAvailable()"],
];

const ALLOWED_CSS = [
  // The build or ui/fallbacks.ts stands in for these.
  ...["has", "backdrop", "container", "container-type", "anywhere"],
  // A prefixed property stands in for these.
  ...["appearance", "backdrop-filter", "user-select"],
  // This only saves work.
  "contain",
  // These only polish, or mean nothing on a phone.
  ...["accent-color", "focus-visible", "forced-color-adjust", "overscroll-behavior", "property", "resize", "text-wrap", "pointer", "default"],
];

function built(extension: string) {
  const dist = join(webDir, "dist");
  const names = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(extension));
  expect(names).not.toEqual([]);
  return names.map((name) => readFileSync(join(dist, name), "utf8")).join("\n");
}

test("the built scripts, with their dependencies, use no newer API", () => {
  expect([...newApisIn(built(".js"))].filter((api) => !ALLOWED_APIS.includes(api))).toEqual([]);
});

test("the built styles use nothing newer without a fallback", () => {
  expect(newFeaturesIn(built(".css")).filter(({ feature }) => !ALLOWED_CSS.includes(feature))).toEqual([]);
});

test("those two checks see what is newer", () => {
  const script = "a.toSorted(); a.at(-1); a.sort(); AbortSignal.timeout(1); Object.hasOwn(a, b); structuredClone(a); form.requestSubmit(); /(?<=a)b/";
  expect([...newApisIn(script)].sort()).toEqual(expect.arrayContaining(["(?<=", ".at()", ".requestSubmit()", ".toSorted()", "AbortSignal.timeout", "Object.hasOwn", "structuredClone"]));
  const css = "@layer a { b:has(i) { top: 1svh; color: color-mix(in srgb, red, blue); overflow: clip; contain: size } } @media (width < 1px) {}";
  expect(newFeaturesIn(css).map(({ feature }) => feature)).toEqual(["layer", "has", "svh", "color-mix", "clip", "contain", "<"]);
});

test.describe("with only what Safari 15.0 has", () => {
  test.use(smallPhone);
  test.beforeEach(({ page }) => imitateOldestSafari(page));

  test("a player wins the daily, on a board that is as large as in a newer browser", async ({ game, page, otherDevice: newer }) => {
    const daily = await game.visit();
    expect(await page.evaluate(() => ["toSorted" in [], "timeout" in AbortSignal, "HTMLDialogElement" in window])).toEqual([false, false, false]);
    await newer.visit();
    for (const size of [DESKTOP, SIDEWAYS, UPRIGHT]) {
      for (const each of [page, newer.page]) await each.setViewportSize(size);
      const { width } = await boxOf(newer.tiles(0).first());
      await expect.poll(async () => (await boxOf(game.tiles(0).first())).width).toBeCloseTo(width, 0);
      await expectToFit(page);
    }
    await expect(game.tiles(5).first()).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
    await game.tap(..."JUMPS", "Enter");
    await expect(game.scoredTiles).toHaveCount(5);
    await game.win(daily);
    await expect(() => expectRoomyTiles(page, 24)).toPass();
  });

  test("dialogs open, show what is chosen, nest and close", async ({ game, page }) => {
    await game.visit();
    await game.button("Settings").press("Enter");
    await game.dialog.getByLabel("Dark").check();
    const colourOf = (name: string) => game.dialog.getByLabel(name, { exact: true }).evaluate((input) => getComputedStyle(input.closest("label")).backgroundColor);
    await expect(async () => expect(await colourOf("Dark")).not.toBe(await colourOf("Light"))).toPass();
    await game.dialog.getByLabel(/^High contrast/).check();
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(0, 0, 0)");
    await atSizes(page, [SIDEWAYS, UPRIGHT], () => expect(() => expectToFitWidth(page)).toPass());
    await game.closeDialogs();
    await expect(game.button("Settings")).toBeFocused();

    const { group } = await game.api.newGroup();
    await page.goto(`/#join=${group.invite_code}`);
    await game.joinAs("Ben");
    await game.click("Invite");
    await expect(game.dialogs).toHaveCount(2);
    await expect(game.dialogs.first()).toHaveCSS("opacity", "0");
    await expectToFitWidth(page);
    await game.click("Close");
    await expect(game.dialogs).toHaveCSS("opacity", "1");
    await page.mouse.click(2, 2);
    await expect(game.dialogs).toHaveCount(0);
    await game.tap("A");
    await game.expectRow(0, "A");
  });

  test("a player leaves a lobby, comes back, races and watches the rest", async ({ page, gameOn }) => {
    const game = await gameOn(raceServer);
    const race = await Race.host(game.api, ["Ana", "Dev"]);
    await page.goto(race.link);
    await game.joinAs("Ben");
    await game.click("Leave");
    await expect.poll(async () => (await race.read()).racers).toHaveLength(2);
    await page.goto(race.link);
    await game.joinAs("Ben");
    await expect(game.button("Leave")).toBeVisible();
    await race.start();
    await untilStarted(game);
    await race.play(race.racers[0], "WORLD");
    await expect.poll(() => colours(game, "Ana")).toBe("APACA");
    await expect(() => expectRoomyTiles(page)).toPass();
    await game.play("HELLO");
    await game.click("Watch everyone");
    await atSizes(page, [SIDEWAYS], () => expect(cardOf(game, "Dev")).toBeInViewport({ ratio: 0.99 }));
    for (const racer of race.racers) await race.resign(racer);
    await expect(game.button("Rematch")).toBeInViewport();
  });

  test("the editor's page opens a day", async ({ page, gameOn }) => {
    const game = await gameOn({ flags: ["--operator-key", operatorKey] });
    await page.goto(`${game.url}/admin`);
    await page.locator("input[type=password]").fill(operatorKey);
    await page.keyboard.press("Enter");
    await page.locator("button:enabled .day-cell").last().click();
    await expect(game.dialog).toBeInViewport({ ratio: 0.99 });
  });
});

test("an older browser is told so in each language, and a newer one is not", async ({ game, page }) => {
  const message = page.getByText(/iOS 15/).filter({ visible: true });
  await game.visit();
  await expect(message).toHaveCount(0);
  await imitateOldestSafari(page, { alsoLacking: "aspect-ratio" });
  await page.reload();
  await expect(message).toHaveCount(languageCodes().length);
  await expect(message.first()).toContainText("too old");
  await message.last().scrollIntoViewIfNeeded();
  await expect(message.last()).toBeInViewport();
  await expect(game.key("A")).toBeHidden();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it needs it, in each language", async ({ page }) => {
    await page.goto("/");
    await expect(page.locator("noscript p")).toHaveCount(languageCodes().length);
    for (const line of await page.locator("noscript p").all()) await expect(line).toBeInViewport();
  });
});
