// Two, four or eight words from the same guesses, wherever a game is.

import { expect, test } from "vitest";
import { api, daysAgo, inDays, like, newEditor, startServer, textOf, visit } from "../../testing/page";
import { cards, openGroup, standings } from "../../testing/page/groups";
import { expectHeadline, untilStarted } from "../../testing/page/races";
import { Race } from "../../testing/races";
import { classList } from "../../testing/word-lists";

const WORDS = ["crane", "hello", "world", "music", "table", "pizza", "ghost", "lemon"];

const open = async (count, ...guesses) => visit(`/?game=${await api.play({ secrets: WORDS.slice(0, count) }, ...guesses)}`);
const standingsOf = (page) => page.textsAt(".fs-board h2");
const rowsOf = (page, board) => [...page.all(".fs-board")[board].querySelectorAll("[data-row]")].map((row) => row.textContent).filter(Boolean);
const dailyOf = (count) => api.get(`/puzzles/daily?date=${daysAgo(0)}&board_count=${count}`);

async function wordsOf(puzzle) {
  const throwaway = await api.newPlayer();
  return (await throwaway.resign(await throwaway.playPuzzle(puzzle))).boards.map(({ secret }) => secret);
}

test("a guess is played on every unsolved board, and a screen reader hears how each stands", async () => {
  const page = await open(2);
  await page.submit("HELLO");
  expect(standingsOf(page)).toEqual(["Board 1: 0 in place, 1 elsewhere", "Board 2: solved in 1"]);
  expect(page.text).toContain("Row 1, HELLO: Board 1: 0 in place, 1 elsewhere; Board 2: solved in 1.");
  await page.type("cra");
  expect([rowsOf(page, 0), rowsOf(page, 1)]).toEqual([["HELLO", "CRA"], ["HELLO"]]);
  await page.type("ne{Enter}");
  expect(page.message).toBe("You win!");
  expect((await page.share()).sheet).toMatch(/^Fivesix ×2 2\/7\n\n🟩2 🟩1\n/);
  await page.click(/Meaning/);
  expect(page.textsAt("dialog h3")).toEqual(["CRANE", "HELLO"]);
});

test("a key has a mark for each unsolved board, or the colour of the one that is picked", async () => {
  const page = await open(4, "stare", "hello");
  const marks = (key) => [...page.key(key).querySelectorAll("i")].map(({ dataset }) => dataset.mark);
  expect(marks("R")).toEqual(["present", "solved", "present", "absent"]);
  expect(page.key("R")).toHaveAccessibleName("R; Board 1, present elsewhere; Board 3, present elsewhere; Board 4, absent");
  expect([page.key("H").dataset.colour, marks("H"), marks("Z")]).toEqual(["absent", [], []]);

  await page.click(/^Board 1/);
  expect([page.key("E").dataset.colour, marks("E")]).toEqual(["correct", []]);
  await page.submit("crane");
  expect(marks("S")).toEqual(["solved", "solved", "absent", "present"]);
});

test("a hint takes a word that is certain, and the review says which guesses found one", async () => {
  const page = await open(2, "crate", "nymph");
  await page.click("Hint");
  await page.click("Try CRANE", page.key("Enter"));
  await page.submit("hello");
  await page.click("Review");
  await page.until(() => expect(page.textsAt(".turns li p")).toEqual(like(/^From [\d,]+ possible/, /^From/, /^Found it! The solver’s choice too/, /^Found it/)));
});

test("a loss names the words that were not found, and no others", async () => {
  const page = await open(4, "hello");
  expect(page.html).not.toMatch(/CRANE|WORLD|MUSIC/);
  await page.giveUp();
  expect(page.message).toBe("You lost! CRANE, WORLD, MUSIC");
});

test("each number of boards has its own daily, practice game and streak, and hard mode waits for one board", async () => {
  const page = await visit();
  await page.choose("Hard");
  await page.play("JUMPS");
  await page.menu("Several boards", /^2 boards/);
  expect([page.puzzle.board_count, rowsOf(page, 0)]).toEqual([2, []]);
  for (const word of await wordsOf(page.puzzle)) await page.submit(word);
  expect(page.text).toContain("Streak 1");
  expect((await page.share()).sheet).toContain(`?date=${daysAgo(0)}&language=en&boards=2`);

  await page.click("Practice");
  await page.submit("STARE");
  await page.choose("4");
  expect([page.all(".fs-board").length, rowsOf(page, 0)]).toEqual([4, []]);
  await page.choose("2");
  expect(rowsOf(page, 0)).toEqual(["STARE"]);

  await page.click("Daily");
  await page.choose("1");
  expect([page.played, page.textsAt(".modes .badge")]).toEqual([["JUMPS"], ["Hard"]]);
  await page.menu("Past games");
  expect(page.textsAt(".past-game")).toEqual(like("Practice ×2", /Daily \d+ ×2 2\/7/, "Daily"));
});

test("a link names its own number of boards, and changes no setting", async () => {
  const page = await visit("/?boards=8");
  expect(page.all(".fs-board")).toHaveLength(8);
  await page.goto("/");
  expect(page.all(".fs-boards")).toEqual([]);
  await page.choose("4");
  await page.goto(`/?date=${daysAgo(1)}&language=en`);
  expect(page.puzzle.board_count).toBe(1);
  await page.menu("Archive");
  await page.select("Boards", "2");
  await page.click(page.all("dialog .unplayed").at(-1));
  expect(page.puzzle.board_count).toBe(2);
});

test("a daily that a list is too short for says so", async () => {
  const page = await visit("/?language=class&boards=8", { server: await startServer({ lists: classList() }) });
  expect(page.text).toContain("too few words for so many boards");
});

test("a chart of wins begins at the fewest attempts that can win", async () => {
  const page = await visit("/?boards=4");
  for (const word of await wordsOf(page.puzzle)) await page.submit(word);
  await page.click(/Results/);
  expect(page.textsAt("dialog .bars li span")).toEqual(["4", "5", "6", "7", "8", "9"]);
  expect(page.textsAt("dialog .bars li:has(.correct) span")).toEqual(["4"]);
  await page.click("Close", "Statistics");
  expect(page.textsAt("dialog .bars li")).toEqual(like(/^4\s*1$/, /^5/, /^6/, /^7/, /^8/, /^9/));
});

test("a challenge takes a word for each board, and says what is wrong with them", async () => {
  const page = await visit();
  await page.menu("Challenge a friend");
  await page.select("Boards", "2");
  for (const [typed, fault] of [["crane", "Give 2 different"], ["crane Crane", "Give 2 different"], ["crane helo", "of the same length"], ["crane hlelo", "HLELO is not in"], ["crane, hello", ""]]) {
    await page.fill("Your words", typed);
    await page.click("Create link");
    if (fault) expect(page.alert).toContain(fault);
  }
  expect(textOf(page.dialog)).toMatch(/CRANE, HELLO.*2 boards/);
  expect(await wordsOf({ id: new URL(page.field("Link").value).searchParams.get("puzzle") })).toEqual(["CRANE", "HELLO"]);
});

test("a group has a day and a table for each number of boards", async () => {
  const { owner } = await api.newGroup();
  const daily = await dailyOf(2);
  const words = await wordsOf(daily);
  await owner.playPuzzle(daily, ...words);
  const page = await openGroup(owner);
  expect(cards(page)).toEqual([]);
  await page.pick("2");
  expect(cards(page)).toEqual([`You 2/7${words.join("")}`]);
  await page.pick("Week");
  expect([standings(page), page.text]).toEqual([like(/Ann.*6$/), expect.stringContaining("A win earns 8 points")]);
});

test("a race of the host's words is won by finding them all", async () => {
  const host = await visit();
  await host.menu("Race");
  await host.click(host.screen.getByRole("radio", { name: "2" }));
  await host.pick("Host without playing");
  await host.fill("Your own words (optional)", "crane");
  await host.click("Create race");
  expect(host.alert).toContain("Give 2 different");
  await host.fill("Your own words (optional)", "crane hello");
  await host.click("Create race");

  const racer = await visit(new Race(api, new URL(host.field("Link").value).searchParams.get("race")).link);
  await racer.joinAs("Ben");
  await host.until(() => expect(host.text).toContain("Ben"));
  await host.click("Start the race");
  await untilStarted(racer);
  await racer.submit("hello");
  await host.until(() => expect(host.all(".small-board")[0]).toHaveAccessibleName("Words found: 1 of 2"));
  await racer.submit("crane");
  await expectHeadline(racer, "You won the race!");
  await host.until(() => expect(host.text).toContain("The words were CRANE, HELLO"));
});

test("the editor sets a day's words, alone or from a sheet, and cannot spoil another daily", async () => {
  const page = await newEditor();
  const scheduled = async (days) => (await page.operator.get(`/admin/dailies?board_count=2&from=${inDays(days)}&to=${inDays(days)}`)).dailies[0].secrets;
  await page.operator.schedule(inDays(0), "music");
  await page.unlock();
  await page.select("Boards", "2");
  await page.openDay(inDays(0));
  for (const [typed, outcome] of [["crane", "Give 2 different"], ["crane music", "would be spoilt"], ["crane, hello", "The word is set."]]) {
    await page.submit(typed);
    expect(page.dialog).toHaveTextContent(outcome);
  }
  expect([await scheduled(0), page.html]).toEqual([["CRANE", "HELLO"], expect.not.stringContaining("HELLO")]);

  await page.click("Close");
  await page.preview(inDays(1), "world\ntable\npizza\nghost\nlemon");
  await page.click(/^Set 2/);
  expect([await scheduled(1), await scheduled(2), await scheduled(3)]).toEqual([["WORLD", "TABLE"], ["PIZZA", "GHOST"], undefined]);
});

test("a sheet may have a day's words in one row, and a day that lacks one does not take the next day's", async () => {
  const page = await newEditor();
  await page.unlock();
  await page.select("Boards", "2");
  await page.preview(inDays(1), [[1, "crane hello"], [2, "world"], [3, "table"], [3, "pizza"]].map(([days, words]) => `${inDays(days)}\t${words}`).join("\n"));
  expect(page.text).toContain("Give 2 different");
  await page.click(/^Set 2/);
  const { dailies } = await page.operator.get(`/admin/dailies?board_count=2&from=${inDays(1)}&to=${inDays(3)}`);
  expect(dailies.map(({ secrets }) => secrets)).toEqual([["CRANE", "HELLO"], undefined, ["TABLE", "PIZZA"]]);
});
