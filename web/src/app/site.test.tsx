// A site with its operator's name, address, languages and first daily.

import { describe, expect, test } from "vitest";
import { beginPlaying, daysAgo, inDays, startServer, visit } from "../../testing/page";
import { classList, classWords } from "../../testing/word-lists";

/** Opens every dialog that the header and the menu lead to, in whatever language, and returns all that the page held. */
async function walkDialogs(page) {
  const seen = [page.html];
  async function look() {
    seen.push(page.html);
    await page.click(page.screen.getAllByRole("button")[0]);
    expect(page.dialog).toBeNull();
  }
  const tools = page.all(".tools button");
  for (const tool of tools) {
    await page.click(tool);
    await look();
  }
  for (let item = 0, count = 1; item < count; item++) {
    await page.click(tools.at(-1));
    const items = page.all("dialog li button");
    count = items.length;
    await page.click(items[item]);
    // An item that starts a game opens no dialog.
    if (page.dialog) await look();
  }
  return seen;
}

test.each([
  ["en", "Share"],
  ["es", "Compartir"],
  ["fr", "Partager"],
])("a renamed site in %s shows and shares only its own name, as text", async (language, share) => {
  const name = `"Q&A" <b>100%d</b> $& שלום`;
  const server = await startServer({ flags: ["--name", name, "--languages", language] });
  const page = await visit("/", { server });
  expect(page.puzzle.language).toBe(language);
  await page.win();
  expect(page.textsOf("heading", { level: 1 })).toEqual([name]);
  expect(page.window.document.title).toBe(name);

  const { sheet } = await page.share({ sheet: "works" }, share);
  expect(sheet).toContain(`${name} `);
  const manifest = await server.get("/manifest.webmanifest");
  expect(manifest.name).toBe(name);

  const screens = await walkDialogs(page);
  expect(screens.length).toBeGreaterThan(8);
  expect(screens[0]).toContain(`<html lang="${language}"`);
  for (const text of [...screens, sheet, JSON.stringify(manifest)]) expect(text).not.toMatch(/fivesix/i);
});

test("a download has the site's name, and links have its public address although the page was reached at another", async () => {
  const url = "https://news.example/puzzle/";
  const page = await visit("/", { server: await startServer({ flags: ["--name", "Daily Word", "--public-url", url] }) });
  await page.win();
  expect((await page.share()).sheet).toContain(`\n${url}?date=`);
  await page.menu("Challenge a friend");
  await page.createChallenge("crane");
  expect(page.field("Link").value).toContain(`${url}?puzzle=`);
  await page.reload();
  await page.menu("Player", "Download my data", "Sign in another device");
  expect(page.browser.downloads).toMatchObject([{ name: `Daily Word-${daysAgo(0)}.json` }]);
  expect(page.field("Link").value).toContain(`${url}#pair=`);
});

test("a site with one language offers no other", async () => {
  const page = await visit("/", { server: await startServer({ flags: ["--languages", "fr"] }) });
  await page.click("Réglages");
  expect(page.textsOf("radio")).not.toEqual([]);
  expect(page.hasField("Langue")).toBe(false);
  await page.goto("/?language=en");
  expect(page.all(".missing")).toHaveLength(1);
});

test("the archive begins at a first daily of last week", async () => {
  const page = await visit("/", { server: await startServer({ flags: ["--first-daily", daysAgo(7)] }) });
  expect(page.puzzle.number).toBe(8);
  await page.menu("Archive");
  expect(page.dialog).toHaveTextContent("A dot means");
  page.all('[role=grid] [tabindex="0"]')[0].focus();
  for (const key of ["{ArrowUp}", "{ArrowUp}", "{ArrowUp}", "{Enter}"]) await page.type(key);
  expect(page.puzzle.number).toBe(1);
  await page.goto(`/?date=${daysAgo(8)}`);
  expect(page.alert).toContain("No word for that date");
});

test("before the first daily, the page opens practice and the archive is empty", async () => {
  const page = await beginPlaying("JUMPS", { server: await startServer({ flags: ["--first-daily", inDays(10)] }) });
  await page.menu("Archive");
  expect(page.dialog).toHaveTextContent("There is no daily word yet.");
  await page.click("Close", "Daily");
  expect(page.alert).toContain("No word for that date");
});

test("a server that keeps nothing says so, and promises nothing back to a player whom it has forgotten", async () => {
  const note = "Nothing is kept when this server restarts";
  const usual = await visit("/", { firstVisit: true });
  expect(usual.text).not.toContain(note);
  await usual.win();
  expect(usual.text).not.toContain(note);

  // The other server's player is as unknown to this one as a player from before a restart.
  const page = await visit("/", { server: await startServer({ flags: ["--store", "memory"] }), player: usual.player });
  expect(page.textsAt(".banner p")).toEqual(["This server no longer knows you. It keeps nothing when it restarts."]);
  expect(page.hasButton("Sign in")).toBe(false);
  for (const item of ["Challenge a friend", "Groups", "Player"]) {
    await page.menu(item);
    expect(page.dialog).toHaveTextContent("This server no longer knows you.");
    expect(page.dialog).not.toHaveTextContent(/come back|get back/);
    await page.click("Close");
  }
  await page.click("Statistics");
  expect(page.dialog).toHaveTextContent("Nothing is kept");
});

describe("a class's list, with no five-letter word,", () => {
  const header = (page) => page.screen.getByRole("banner");

  /** Gives up the game on the board, and returns its word. */
  async function revealWord(page) {
    await page.giveUp();
    return /^You lost! (\w+)$/.exec(page.message)[1].toLowerCase();
  }

  test("can be picked, is named on the board, and has a daily, challenges and practice of its lengths", async () => {
    const page = await visit("/", { server: await startServer({ lists: classList() }) });
    expect(header(page)).not.toHaveTextContent("English");
    await page.click("Settings");
    await page.select("Language", "class");
    expect(page.field("Letters")).toHaveDisplayValue("4–7");
    await page.click("Close");
    expect(header(page)).toHaveTextContent("Year 3 spellings");
    await page.win();

    await page.menu("Challenge a friend");
    await page.createChallenge("school");
    await page.goto(page.field("Link").value);
    expect(page.puzzle).toMatchObject({ language: "class", word_length: 6 });

    await page.click("Practice", "Settings");
    await page.select("Letters", "7");
    await page.click("Close");
    expect(await revealWord(page)).toBe("because");
    await page.click("Play again");
    expect(page.game).toMatchObject({ word_length: 7, status: "incomplete" });
  });

  test("is practised whole before a word repeats", async () => {
    const answers = [...classWords, "house"];
    const page = await visit("/?language=class", { server: await startServer({ flags: ["--allow-variants"], lists: classList(answers) }) });
    await page.click("Practice");
    const played = [];
    while (played.length < answers.length) {
      played.push(await revealWord(page));
      await page.click("Play again");
    }
    expect(played.sort()).toEqual(answers.sort());
    expect(page.game).toMatchObject({ language: "class", status: "incomplete" });
  });

  test.each(["class", "class,es"])("is the front page of the lists %s, with the browser's text", async (languages) => {
    const page = await visit("/", { server: await startServer({ flags: ["--languages", languages], lists: classList() }), locale: "es" });
    expect(page.puzzle.language).toBe("class");
    await page.click("Práctica");
    expect(page.game.language).toBe("class");
    expect(header(page)).not.toHaveTextContent("Year 3 spellings");
  });
});
