import { beforeEach, expect, test } from "vitest";
import { inDays, like, newEditor } from "../../../../testing/page";

const settingOf = (days) => new RegExp(`^PUT /admin/dailies/en/${inDays(days)}`);

let page, operator;
beforeEach(async () => {
  page = await newEditor();
  operator = page.operator;
  await page.unlock();
});

test("the preview flags each kind of doubt, and only ticked words are set", async () => {
  for (const [days, word] of [[0, "world"], [1, "hello"], [9, "apple"], [30, "jumpy"]]) await operator.schedule(inDays(days), word);
  await page.haveBegun(inDays(0), "slate");
  const cells = ["Word\tNote", "holly", '"Crane"\t"two\r\nlines"', "\tnone yet", "\u00a0moist ", "MOIST", "mnago", "bitch", "jumpy", "cat", "apple", "night", ""];
  await page.preview(inDays(0), cells.join("\r\n"));
  expect(page.rows).toEqual(
    like(
      "HOLLYIn play 1 player has begun",
      "CRANEHas a word",
      "Blank",
      /MOIST$/,
      "MOISTRepeat It is also pasted",
      "MNAGOTypo",
      "BITCHBlocked",
      "JUMPYRepeat It is also the word for",
      "catCannot be used",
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

test("accents are read as the language's board reads them, and going back keeps the text", async () => {
  await page.select("Language", "fr");
  await page.preview(inDays(3), "e\u0301cole\nCœur");
  await page.click("Back", "Preview", "Set 2 words");
  expect(page.screen.getByRole("heading", { name: "Finished" })).toHaveFocus();
  expect(await operator.scheduled(inDays(3), inDays(4), "fr")).toEqual(["ECOLE", "COEUR"]);
});

test("400 rows are checked, and 401 are refused with the limit", async () => {
  await page.preview(inDays(3), "crane\n".repeat(401));
  expect(page.alert).toBe("That is 401 rows. Paste up to 400 at a time.");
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
