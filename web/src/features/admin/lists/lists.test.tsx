import { beforeEach, expect, test } from "vitest";
import { newEditor } from "../../../../testing/page";

let page, operator;
beforeEach(async () => {
  page = await newEditor();
  operator = page.operator;
  await page.unlock();
  await page.openTab("Lists");
});

async function previewNew(name, words) {
  await page.click("New list");
  await page.fill("Name", name);
  await page.fill("Words", words);
  await page.click("Preview");
}

test("a list is previewed, saved, edited with its clues intact, and deleted", async () => {
  await previewNew("Fête 12", 'Word\tClue\ncat\t"""Meow"", #1 pet"\nice cream\nWednesday\t<b>midweek</b>\nCAT');
  expect(page.rows).toEqual(["Line 3 ice cream It has a space.", "Line 5 CAT The list has it already.", 'CAT "Meow", #1 pet', "WEDNESDAY <b>midweek</b>"]);
  expect((await operator.get("/admin/lists")).lists).toEqual([]);
  await page.click("Save list");
  expect(page.text).toContain("Saved with 2 words");

  await page.click(/^Fête 12/);
  expect(page.field("Link")).toHaveValue(`${page.api.url}/?language=fete-12`);
  await page.click("Edit");
  expect([...page.field("Keyboard and dictionary").children].map(({ textContent }) => textContent)).toEqual(["Deutsch", "English", "Español", "Français", "Italiano", "Nederlands", "Polski", "Português"]);
  await page.fill("Words", `${page.field("Words").value}\nrhythm - a beat`);
  await page.pick("Allow hints");
  await page.openTab("Words");
  await page.openTab("Lists");
  await page.click("Preview", "Save list");
  const words = [{ clue: '"Meow", #1 pet' }, { spelling: "Wednesday" }, { word: "RHYTHM", clue: "a beat" }];
  expect(await operator.get("/admin/lists/fete-12")).toMatchObject({ hints: true, words });

  await page.openTab("Dailies");
  await page.select("Language", "fete-12");
  await page.openTab("Lists");
  await page.click(/^Fête 12/, "Delete", "Delete for good");
  expect(page.status).toBe("The list is deleted. The site has no lists of its own yet.");
  await page.openTab("Dailies");
  expect(page.field("Language")).toHaveValue("en");
  expect(page.alert).toBe("");
});

test("a new list never replaces another, but its own lost save can be repeated", async () => {
  await operator.call("PUT", "/admin/lists/pets", { name: "Old", text: "cat" });
  await previewNew("Pets", "dog");
  expect(page.alert).toContain("has this code");
  await page.fill("Code", "dogs");
  page.network.loseReply(/^PUT/);
  await page.click("Preview", "Save list");
  expect(page.alert).toContain("may or may not have been made");
  await page.click("Save list");
  expect(page.rows).toEqual(["Pets 1 word", "Old 1 word"]);
});

test("renaming a list keeps its own alphabet, and a first word that reads as a heading", async () => {
  const before = await operator.call("PUT", "/admin/lists/own", { name: "Own", alphabet: "ADILYÞ", words: [{ word: "Daily" }, { word: "þil" }] });
  await page.click("Find", /^Own/, "Edit");
  await page.fill("Name", "Mine");
  await page.click("Preview", "Save list");
  expect(await operator.get("/admin/lists/own")).toMatchObject({ name: "Mine", extends: null, settings: before.settings, word_count: 2 });
});

test("a player's list is found, read and removed, and its author opens", async () => {
  const author = await page.api.newPlayer("Ms Lee");
  for (const name of ["Week 12", "Colours"]) await author.post("/lists", { name, text: "cat, necessary" });
  await page.pick("Players");
  await page.submit("week", "searchbox");
  await page.click(/^Week 12/);
  expect(page.rows).toEqual(["CAT", "NECESSARY"]);
  await page.click("Open its author");
  expect(page.field("Name")).toHaveValue("Ms Lee");
  await page.click("Close", "Delete", "Delete for good");
  expect((await author.get("/players/me/lists")).lists.map(({ name }) => name)).toEqual(["Colours"]);
  expect(page.status).toBe("The list is deleted. No list matches.");
});
