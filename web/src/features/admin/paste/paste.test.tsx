import { beforeEach, expect, test } from "vitest";
import { inDays, like, newEditor } from "../../../../testing/page";

const settingOf = (days) => new RegExp(`^PUT /admin/dailies/en/${inDays(days)}`);

let page, operator;
beforeEach(async () => {
  page = await newEditor();
  operator = page.operator;
  await page.unlock();
});

const tick = (name) => page.click(page.screen.getByRole("checkbox", { name }));
const dayAt = async (days) => (await operator.get(`/admin/dailies?from=${inDays(days)}&to=${inDays(days)}`)).dailies[0];

test("the preview flags each kind of doubt, and only ticked words are set", async () => {
  for (const [days, word] of [[0, "world"], [1, "hello"], [9, "apple"], [30, "jumpy"]]) await operator.schedule(inDays(days), word);
  await page.haveBegun(inDays(0), "slate");
  const cells = ["Word\tNote", "holly", '"Crane"\t"two\r\nlines"', "\tnone yet", "\u00a0moist ", "MOIST", "mnago", "bitch", "jumpy", "cat", "apple", "night", ""];
  await page.preview(inDays(0), cells.join("\r\n"));
  expect(page.rows).toEqual(
    like(
      "Line 5 none yet",
      "HOLLYIn play 1 player has begun",
      /CRANEHas a word.*Notetwo lines$/,
      /MOIST$/,
      "MOISTRepeat It is also pasted",
      "MNAGOTypo",
      "BITCHBlocked",
      "JUMPYRepeat It is or was the word for",
      "catCannot be used A daily needs 5 letters, and this has 3.",
      "APPLEAlready set",
      /NIGHT$/,
    ),
  );
  expect(page.html).not.toMatch(/WORLD|HELLO/);
  expect(page.hasButton("Set 2 words")).toBe(true);
  await page.click(...[/HOLLY/, /MNAGO/, /NIGHT/].map((name) => page.screen.getByRole("checkbox", { name })), "Set 3 words");
  expect(page.status).toBe("Set: 3 of 3 words. Left out in the preview: 6.");
  expect(await operator.scheduled(inDays(0), inDays(10))).toEqual(["HOLLY", "HELLO", null, "MOIST", null, "MNAGO", null, null, null, "APPLE", null]);
  await page.click("Back to the calendar");
  expect(page.button("Paste words")).toHaveFocus();
});

test.each([
  ["a row of several words", "crane, slate, mangoo, apple", [/CRANE$/, /SLATE$/, "mangooCannot be used", /APPLE$/], ["CRANE", "SLATE", null, "APPLE"]],
  ["several words in a cell", "crane slate\nmoist", ["crane slateCannot be used It has a space", /MOIST$/], [null, "MOIST", null, null]],
  ["the heading Daily", "Daily\ncrane\nslate", ["Line 1 Daily It looks like a heading", /CRANE$/, /SLATE$/], ["CRANE", "SLATE", null, null]],
  ["a column of Draft and Ready", "Draft\tcrane\nReady\tslate\nReady\tmoist", [/CRANE$/, /SLATE$/, /MOIST$/], ["CRANE", "SLATE", "MOIST", null]],
])("a paste with %s keeps each word on its day", async (_, pasted, rows, scheduled) => {
  await page.preview(inDays(3), pasted);
  expect(page.rows).toEqual(like(...rows));
  await page.click(/^Set \d/);
  expect(await operator.scheduled(inDays(3), inDays(6))).toEqual(scheduled);
});

test("a file brings its own dates, clues, notes and links, and a doubtful date is flagged", async () => {
  const rows = [
    "Date,Word,Clue,Note,Link",
    `${inDays(10)},crane,<b>A bird</b>,"Tall, and grey",https://example.com/a`,
    "2027-02-30,slate",
    ",moist",
    `${inDays(10)},holly`,
    `${inDays(900)},apple`,
    `${inDays(-500)},night`,
    `${inDays(20)},world,,,javascript:alert(1)`,
  ];
  await page.click("Paste words");
  await page.upload("week.csv", "PK\0");
  expect(page.alert).toContain("That kind of file cannot be read");
  await page.upload("week.csv", rows.join("\r\n"));
  await page.click("Preview");
  expect(page.rows).toEqual(
    like(
      "CRANEClue<b>A bird</b>NoteTall, and greyLinkhttps://example.com/a",
      /SLATEDate\? .*2027-02-30.* cannot be read/,
      "MOISTDate? This row has no date",
      "HOLLYCannot be used Another row has this day",
      /APPLE$/,
      "NIGHTCannot be used This day is before",
      "WORLDCannot be used A link must",
    ),
  );
  await tick(/MOIST/);
  await page.click("Set 3 words");
  expect(await operator.scheduled(inDays(10), inDays(12))).toEqual(["CRANE", null, "MOIST"]);
  expect(await dayAt(10)).toMatchObject({ clue: "<b>A bird</b>", note: "Tall, and grey", link: "https://example.com/a" });
  expect(await dayAt(900)).toMatchObject({ secret: "APPLE" });
});

test("a day keeps the texts that a paste does not give, unless its word changes", async () => {
  for (const [days, secret] of [[3, "crane"], [4, "slate"]]) await operator.call("PUT", `/admin/dailies/en/${inDays(days)}`, { secret, note: "Old", hints: false });
  await page.preview(inDays(3), "Word\tClue\ncrane\tA bird\nmoist\t");
  expect(page.rows).toEqual(like("CRANEClueA birdNoteOld", "Has texts The old word’s clue, note and link would be removed"));
  await tick(/MOIST/);
  await page.click("Set 2 words");
  expect([await dayAt(3), await dayAt(4)]).toMatchObject([{ clue: "A bird", note: "Old", hints: false }, { secret: "MOIST", note: null, hints: false }]);
});

test("a shifted paste is ticked all at once, and Back keeps each tick until its warnings change", async () => {
  for (const [days, word] of ["crane", "slate", "moist"].entries()) await operator.schedule(inDays(days), word);
  await page.preview(inDays(0), "holly\ncrane\nslate\nmoist");
  await page.pick("Tick all flagged words");
  await page.click("Back", "Preview");
  expect(page.hasButton("Set 4 words")).toBe(true);

  await page.haveBegun(inDays(0), "world");
  await page.click("Back", "Preview", "Set 3 words");
  expect(await operator.scheduled(inDays(0), inDays(3))).toEqual(["CRANE", "CRANE", "SLATE", "MOIST"]);
});

test("a day is past only once it is over everywhere", async () => {
  const closesAt = Date.parse(inDays(0)) + 36 * 3_600_000;
  await page.wait(closesAt - 60_000 - page.clock.now);
  await page.preview(inDays(0), "crane");
  expect(page.rows).toEqual(like(/CRANE$/));
  await page.wait(60_000);
  await page.click("Back", "Preview");
  expect(page.rows).toEqual(like("CRANEPast"));
});

test("accents are read as the language's board reads them, and going back keeps the text", async () => {
  await page.select("Language", "fr");
  await page.preview(inDays(3), "e\u0301cole\nCœur");
  await page.click("Back", "Preview", "Set 2 words");
  expect(page.screen.getByRole("heading", { name: "Finished" })).toHaveFocus();
  expect(await operator.scheduled(inDays(3), inDays(4), "fr")).toEqual(["ECOLE", "COEUR"]);
});

test("400 rows are checked, and 401 are refused with the limit", async () => {
  await page.preview(inDays(3), "crane\n".repeat(401));
  expect(page.alert).toBe("That cannot be read. Paste up to 400 words, in one column, and close every quotation mark.");
  await page.fill("Words", `${"語".repeat(200)}\n`.repeat(400));
  await page.click("Preview");
  expect(page.all("main li")).toHaveLength(400);
});

test("after a lost connection it says which days are set, warns before leaving, and finishes", async () => {
  const letsGo = () => page.window.dispatchEvent(new page.window.Event("beforeunload", { cancelable: true }));
  await page.preview(inDays(3), "crane\nslate\nmoist");
  page.network.loseReply(settingOf(4));
  await page.click("Set 3 words");
  expect(page.status).toBe("Set: 1 of 3 words. Not set: 1. Not confirmed: 1.");
  expect(page.rows).toEqual(like(/CRANE Set$/, /SLATE Not confirmed/, /MOIST Not set$/));
  expect(letsGo()).toBe(false);

  await page.click("Lock page", "Stay", "Finish the rest");
  expect(page.status).toBe("Set: 3 of 3 words.");
  expect(await operator.scheduled(inDays(3), inDays(5))).toEqual(["CRANE", "SLATE", "MOIST"]);
  expect(letsGo()).toBe(true);
  await page.click("Lock page");
  expect(page.textsOf("heading")).toContain("Enter the key");
});

test("it shows progress, and Stop waits for the day on its way", async () => {
  await page.preview(inDays(3), "crane\nslate\nmoist");
  const release = page.network.holdReplies(settingOf(4));
  await page.click("Set 3 words");
  expect(page.screen.getByRole("progressbar")).toHaveAttribute("value", "1");
  await page.click("Stop");
  await release();
  expect(page.status).toBe("Set: 2 of 3 words. Not set: 1.");
  expect(await operator.scheduled(inDays(3), inDays(5))).toEqual(["CRANE", "SLATE", null]);
});

test("a day that is begun after the preview is refused, and the others are set", async () => {
  await page.preview(inDays(0), "crane\nslate");
  await operator.schedule(inDays(0), "world");
  await page.haveBegun(inDays(0), "moist");
  await page.click("Set 2 words");
  expect(page.rows).toEqual(like("CRANE Not set. Someone has begun", /SLATE Set$/));
  expect(await operator.scheduled(inDays(0), inDays(1))).toEqual(["WORLD", "SLATE"]);
  await page.click("Check the rest again");
  expect(page.rows).toEqual(like("CRANEIn play", "SLATEAlready set"));
  await page.click(page.screen.getByRole("checkbox", { name: /CRANE/ }), "Set 1 word");
  expect(page.status).toBe("Set: 1 of 1 word.");
});
