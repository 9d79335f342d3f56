import { expect, test } from "vitest";
import { Client } from "../../../testing/client";
import { api, like, newBrowser, startServer, visit } from "../../../testing/page";
import { operatorKey } from "../../../testing/server";

async function makeList(text: string, options = {}) {
  const teacher = await api.newPlayer("Ms Lee");
  const { code } = await teacher.post("/lists", { name: "Week 1", text, ...options });
  return { teacher, code, link: `/?language=${code}` };
}

async function openList(teacher, ...buttons: string[]) {
  const page = await visit("/", { player: teacher });
  await page.menu("Word lists", /Week 1/, ...buttons);
  return page;
}

async function playAs(name: string, code: string, guessesByClue: Record<string, string[]>) {
  const pupil = await api.newPlayer(name);
  for (let games = Object.keys(guessesByClue).length; games > 0; games--) {
    const { id, clue } = await pupil.post("/games", { language: code, no_repeats: true });
    for (const guess of guessesByClue[clue]) await pupil.post(`/games/${id}/${guess ? "guesses" : "resign"}`, guess ? { guess } : {}).catch(() => {});
  }
}

test("a teacher pastes words, sees what is left out, and gets a link that outlasts them", async () => {
  const page = await visit("/");
  await page.menu("Word lists", "New list", "Get the link");
  expect(page.textsOf("alert")).toEqual(["Give the list a name."]);
  await page.fill("Name", "Week 1");
  await page.fill("Words", "Spellings:\n1. cat\n2. Wednesday - after Tuesday, mid-week\n3. ice cream\n4. cat");
  await page.wait(500);
  expect(page.textsAt(".playable li")).toEqual(["cat", "Wednesday after Tuesday, mid-week"]);
  expect(page.textsAt(".skipped li")).toEqual(like("Spellings", "ice cream is more than one word", "cat is there twice"));
  await page.click("Get the link");
  const link = page.field("Link").value;
  expect(page.dialog).not.toHaveTextContent(/wednesday/i);

  await page.click("Change words");
  expect(page.field("Words").value).toBe("cat\nWednesday - after Tuesday, mid-week");
  await page.fill("Words", "necessary");
  await page.click("Close");
  expect(page.dialog).toHaveAccessibleName("Leave without saving?");
  await page.click("Cancel", "Save");
  expect(page.field("Link").value).toBe(link);
  const pupil = await visit(link);
  await pupil.play("NECESSARY");
  expect(pupil.message).toBe("You win!");
});

test("a pupil is told who sees their guesses, gives a name, and works through the list", async () => {
  const clues = { "Clue a pet": "CAT", "Clue a pal": "FRIEND" };
  const { teacher, code, link } = await makeList("cat - a pet\nfriend - a pal");
  const page = await visit(link);
  expect(page.textsAt(".list-note p")).toEqual(["Word 1 of 2", "This list’s author sees your name and guesses."]);
  expect(page.hasButton("Hint")).toBe(false);
  await page.fill("Your name", "Ada");
  await page.click("Start");
  await page.play(clues[page.textsAt(".clue")[0]]);
  expect(page.textsAt(".list-progress")).toEqual(["1 of 2 played"]);
  await page.click("Next word");
  await page.reload();
  expect(page.textsAt(".list-progress")).toEqual(["Word 2 of 2"]);
  await page.giveUp();
  expect(page.textsAt(".list-progress")).toEqual(["All played. You have found 1 of 2."]);
  expect((await teacher.get(`/lists/${code}/report`)).plays).toMatchObject([{ name: "Ada" }, { name: "Ada" }]);

  // The site's own daily is still theirs, and the list can be found again without its link.
  await page.click("Daily");
  expect(page.textsAt(".list-note")).toEqual([]);
  await page.menu("Word lists", "Week 1");
  expect(page.textsAt(".modes bdi")).toEqual(["Week 1"]);
});

test("a list has the keyboard of its language, in a challenge too", async () => {
  const { teacher, code } = await makeList("niño", { extends: "es" });
  const { id } = await teacher.post("/puzzles", { language: code });
  const page = await visit(`/?puzzle=${id}`);
  await page.tap(..."NIÑO", "Enter");
  expect(page.message).toBe("You win!");
});

test("the link of a deleted list says so", async () => {
  const { teacher, link } = await makeList("cat");
  const page = await openList(teacher, "Delete", "Delete");
  expect(page.hasButton(/Week 1/)).toBe(false);
  expect((await visit(link)).textsOf("alert")).toEqual(like(/list/i));
});

test("the report has the hardest word first, its losses, and who typed what", async () => {
  const { teacher, code } = await makeList("garden - g\nfriend - f\nrhythm - r");
  await playAs("Ben", code, { g: ["garden"], f: ["freind", ""], r: ["garden", "rhythm"] });
  await playAs("=Ada", code, { g: ["garden"], f: ["freind", "garden", "friend"], r: ["rhythm"] });
  const page = await openList(teacher, "Report");
  expect(page.textsAt(".report-grid tr")).toEqual(["FRIENDRHYTHMGARDEN", "=Ada211", "Ben✕21", "Lost1/20/20/2"]);
  expect(page.textsAt(".misspelt dd")).toEqual(like(/^FREIND .=Ada. and .Ben.$/));
  await page.click("Lost");
  expect(page.dialog).toHaveTextContent("FREIND");

  await teacher.call("PUT", `/lists/${code}`, { name: "Week 1", text: "garden\nschool" });
  const later = await openList(teacher, "Report");
  expect(later.textsAt(".report-grid th[scope=col]")).toEqual(["GARDEN", "SCHOOL"]);
  await later.pick("Earlier ones too");
  expect(later.textsAt(".report-grid th[scope=col]")).toEqual(["FRIEND", "RHYTHM", "GARDEN", "SCHOOL"]);
});

test("a teacher races a class on her list, and gives it a group", async () => {
  const { teacher, code } = await makeList("cat");
  const page = await openList(teacher, "Race", "Create race");
  expect(page.textsAt(".race-terms li")).toContain("Week 1");
  const pupil = await visit(page.url);
  expect(pupil.text).toContain("author sees your name");

  await page.menu("Groups", "New group");
  await page.fill(/name/i, "Class 4");
  await page.select("Language", "Week 1");
  await page.click("Create group");
  expect((await teacher.get("/players/me/groups")).groups).toMatchObject([{ language: code }]);
});

test("a list cannot be built on one of the site's own, so those are not offered as its language", async () => {
  const server = await startServer({ flags: ["--operator-key", operatorKey] });
  await new Client(server.url, operatorKey).call("PUT", "/admin/lists/pets", { name: "Pets", text: "cat, dog" });
  const page = await newBrowser({ server }).goto("/?language=pets");
  await page.menu("Word lists", "New list");
  expect(page.textsOf("option")).toEqual(["Deutsch", "English", "Español", "Français", "Italiano", "Nederlands", "Polski", "Português"]);
  await page.fill("Name", "Week 1");
  await page.fill("Words", "friend");
  await page.click("Get the link");
  expect(page.field("Link").value).toContain("language=list-");
});

test("a site with no players' lists offers none", async () => {
  const page = await newBrowser({ server: await startServer({ flags: ["--player-lists=false"] }) }).goto("/");
  await page.click("Menu");
  expect([page.hasButton("Race"), page.hasButton("Word lists")]).toEqual([true, false]);
});
