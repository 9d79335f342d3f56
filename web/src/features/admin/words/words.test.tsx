import { beforeEach, expect, test } from "vitest";
import { like, newEditor } from "../../../../testing/page";

let page;
beforeEach(async () => {
  page = await newEditor();
  await page.unlock();
});

const corrections = async (language = "en") => (await page.operator.get(`/admin/words?language=${language}`)).words;

test("reports stand beside refusals, and one click settles each where it stands", async () => {
  const player = await page.api.newPlayer();
  for (const [word, reason] of [["moist", "unfit"], ["moist", "unfit"], ["rizzy", "missing"]]) await player.post("/word-reports", { word, reason });
  const game = await player.play({});
  const guess = async (word) => (await player.send("POST", `/games/${game}/guesses`, { guess: word })).ok;
  for (const word of ["rizzy", "rizzy", "qqqqq"]) await guess(word);
  await page.openTab("Words");
  expect(page.rows).toEqual(like("RIZZY Not accepted · 1 says it is missing · Refused 2 times", "MOIST An answer · 2 say it is unfit", "QQQQQ Not accepted · Refused once"));

  const reconnect = page.network.disconnect(/^PUT/);
  await page.click("Accept: RIZZY");
  expect(page.alert).toContain("may or may not have been made");
  await reconnect();
  await page.click("Accept: RIZZY", "Stop drawing it: MOIST", "Dismiss: QQQQQ");
  expect(page.rows.slice(0, 3)).toEqual(like("RIZZY may be guessed", "MOIST may be guessed, and is never drawn", "QQQQQ is dismissed"));
  expect(await guess("rizzy")).toBe(true);

  await page.click("Put back: MOIST");
  expect(page.status).toBe("MOIST is an answer.");
  expect(page.text).toContain("Nothing is waiting.");
  expect(await corrections()).toEqual([{ word: "RIZZY", status: "guess" }]);
});

test("any word of any language is changed, and a refusal names its cause", async () => {
  await page.openTab("Words");
  await page.select("Language", "fr");
  for (const [word, action, outcome] of [
    [" École\u200b", "Block", "ECOLE is blocked"],
    ["wèshh", "Make an answer", "WESHH is an answer"],
    ["deux mots", "Accept", "Type one word"],
    ["", "Accept", "Type one word"],
    ["invraisemblable", "Make an answer", "no other answer has as many letters"],
  ]) {
    await page.fill("Word", word);
    await page.click(action);
    expect(page.text).toContain(outcome);
  }
  expect(page.rows).toEqual(["ECOLE BlockedPut back", "WESHH An answerPut back"]);
  expect(await corrections()).toEqual([]);
});
