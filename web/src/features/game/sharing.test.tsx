import { beforeEach, describe, expect, test } from "vitest";
import { api, openChallenge, openGame, visit } from "../../../testing/page";

describe("a finished game", () => {
  // The link is to the site, although the address holds the game's id.
  const text = `Fivesix 2/6\n\n⬛🟨⬛🟩⬛\n🟩🟩🟩🟩🟩\n\n${api.url}/`;
  let page;
  beforeEach(async () => {
    page = await openGame();
    await page.play("WORLD");
    expect(page.hasButton("Share")).toBe(false);
    await page.play("HELLO");
  });

  test("goes to the share sheet, or else to the clipboard", async () => {
    expect(await page.share({ sheet: "works", clipboard: "works" })).toEqual({ sheet: text });
    expect(await page.share({ clipboard: "works" })).toEqual({ clipboard: text });
    expect(page.text).toContain("Copied");
  });

  test("is not copied when the share sheet is dismissed", async () => {
    expect(await page.share({ sheet: "AbortError", clipboard: "works" })).toEqual({});
    expect(page.dialog).toBeNull();
  });

  test.each([
    ["missing, as on plain HTTP", {}],
    ["refused", { sheet: "NotAllowedError", clipboard: "NotAllowedError" }],
  ])("is shown as text when both are %s", async (_, ways) => {
    await page.share(ways);
    expect(page.screen.getByRole("textbox")).toHaveValue(text);
    expect(page.text).not.toContain("Copied");
  });

  test("is shared in the high-contrast palette", async () => {
    await page.choose("High contrast");
    expect(await page.share()).toEqual({ sheet: `Fivesix 2/6\n\n⬛🟧⬛🟦⬛\n🟦🟦🟦🟦🟦\n\n${api.url}/` });
  });
});

test("a hard daily is shared with its number, a star and a link to that day", async () => {
  const page = await visit();
  const { number, date } = page.puzzle;
  await page.choose("Hard");
  await page.win();
  expect(await page.share()).toEqual({ sheet: `Fivesix ${number} 1/6*\n\n🟩🟩🟩🟩🟩\n\n${api.url}/?date=${date}&language=en` });
});

test("a shared daily's link opens the same puzzle, in its language", async () => {
  const page = await visit("/?language=es");
  await page.win();
  const { sheet } = await page.share({ sheet: "works" }, "Compartir");
  const friend = await visit(sheet.split("\n").at(-1));
  expect(friend.puzzle.id).toBe(page.puzzle.id);
});

test("a challenge is shared with its link, which keeps the page's path and nothing else of its address", async () => {
  const page = await openChallenge();
  await page.play("HELLO");
  page.window.history.replaceState(null, "", `/puzzle/?game=${page.game.id}#private`);
  // This draws the ending again.
  await page.click("Help", "Close");
  expect((await page.share()).sheet.split("\n").at(-1)).toBe(`${api.url}/puzzle/?puzzle=${page.puzzle.id}`);
});
