import { within } from "@testing-library/dom";
import { beforeEach, expect, test } from "vitest";
import { inDays, like, newEditor, textOf } from "../../../../testing/page";

const today = inDays(0);

let page;
beforeEach(async () => {
  page = await newEditor();
  await page.operator.schedule(today, "crane");
  await page.unlock();
});

test("a word is not in the document until it is asked for", async () => {
  expect(page.day(today)).toHaveTextContent("Scheduled");
  await page.openDay(today);
  expect(page.html).not.toContain("CRANE");
  await page.click("Show word");
  expect(page.dialog).toHaveTextContent("CRANE");
  await page.click("Close");
  expect(page.html).not.toContain("CRANE");

  await page.click("Show words");
  expect(page.day(today)).toHaveTextContent("CRANE");
  await page.click("Next month", "Previous month");
  expect(page.day(today)).toHaveTextContent("Scheduled");
  expect(page.html).not.toContain("CRANE");
  await page.select("Language", "fr");
  expect(page.day(today)).toHaveTextContent("Empty");
});

test("replacing a word in play says who has begun, and the chart has the figures", async () => {
  await page.openDay(today);
  await page.haveBegun(today, "crane");
  await page.haveBegun(today, ..."slate moist holly world hello jumpy".split(" "));
  await page.haveBegun(today, "slate");
  await page.submit("moist");
  expect(page.dialog).toHaveTextContent("3 players have begun this day. They keep the old word");
  await page.click("Cancel");
  expect(await page.operator.scheduled(today)).toEqual(["CRANE"]);
  await page.submit("moist");
  await page.click("Replace it now");
  expect(page.dialog).toHaveTextContent("The word is set.");
  expect(await page.operator.scheduled(today)).toEqual(["MOIST"]);

  await page.click("Close");
  await page.click(page.screen.getByText("The same as a table"));
  expect(within(page.screen.getByRole("table")).getAllByRole("cell").map(textOf)).toEqual(["3", "2", "50%"]);
});

test("a lost reply is called neither a success nor a failure", async () => {
  await page.openDay(inDays(3));
  page.network.loseReply(/^PUT/);
  await page.submit("slate");
  expect(page.alert).toContain("may or may not have been made");
  expect(page.dialog).not.toHaveTextContent("The word is set.");
  await page.type("{Enter}");
  expect(page.dialog).toHaveTextContent("The word is set.");
});

const dayAt = async (date) => (await page.operator.get(`/admin/dailies?from=${date}&to=${date}`)).dailies[0];

test("a day in play gets a clue, a note, a link and no hints, which stay out of sight", async () => {
  await page.haveBegun(today, "slate");
  await page.openDay(today);
  await page.click(/^Clue, note and hints/);
  await page.fill("Clue", "A <b>crane</b> lifts");
  await page.fill("Note", "Cranes dance.");
  await page.fill("Link", "javascript:alert(1)");
  await page.pick("No hints");
  await page.click("Save");
  expect(page.alert).toContain("A link must be a whole address");
  await page.fill("Link", "https://example.com/");
  await page.click("Save");
  expect(page.status).toBe("Saved.");
  expect(page.field("Clue")).toHaveValue("A <b>____</b> lifts");
  expect(await dayAt(today)).toMatchObject({ secret: "CRANE", note: "Cranes dance.", link: "https://example.com/", hints: false, replaced: [] });
  await page.click("Close");
  expect(page.dialog).toHaveTextContent("Clue · Note · Link · No hints");
  expect(page.html).not.toMatch(/crane/i);
});

test("a clue does not undo another editor's word", async () => {
  await page.openDay(today);
  await page.click(/^Clue, note and hints/);
  await page.operator.schedule(today, "slate");
  await page.fill("Clue", "A bird");
  await page.click("Save", "Save");
  expect(page.alert).toContain("changed this day’s word meanwhile");
  expect(await dayAt(today)).toMatchObject({ secret: "SLATE", clue: null });
});

test("a typo is mended with its note kept, is remembered as a repeat, and its day is voided", async () => {
  await page.operator.call("PUT", `/admin/dailies/en/${today}`, { secret: "craen", dictionary: false, note: "A bird" });
  await page.haveBegun(today, "slate");
  await page.openDay(today);
  await page.submit("crane");
  await page.pick("Keep the clue");
  await page.click("Replace it now");
  expect(page.dialog).toHaveTextContent("1 player began with an earlier word.");
  await page.click("Show word");
  expect(page.dialog).toHaveTextContent("1 player began with CRAEN, which was replaced.");

  await page.pick("Void this day");
  expect(page.status).toBe("The day is void, so it breaks no streak.");
  expect(await dayAt(today)).toMatchObject({ secret: "CRANE", note: "A bird", void: true });
  await page.pick("Void this day");
  expect(await dayAt(today)).toMatchObject({ void: false });

  await page.click("Close");
  await page.openDay(inDays(3));
  await page.submit("craen");
  expect(page.dialog).toHaveTextContent("Repeat It is or was the word for");
});

test("a line of the ranking opens its player", async () => {
  const daily = await page.api.daily();
  const [first, second] = [await page.api.newPlayer("Sam"), await page.api.newPlayer("Sam")];
  await first.playPuzzle(daily, "crane");
  await second.playPuzzle(daily, "slate", "crane");
  await page.openDay(today);
  await page.click("Ranking", /No\. 2/, "Delete", "Delete for good");
  expect(page.status).toBe("The player is deleted.");
  expect([await first.isSignedIn(), await second.isSignedIn()]).toEqual([true, false]);
  await page.click("Close");
  expect(page.rows).toEqual(like("Sam No. 1"));
});
