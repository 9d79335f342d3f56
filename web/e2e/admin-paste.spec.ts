import { expect, inDays, test } from "./support/admin";
import { dropNextReply, holdReplies } from "./support/network";

const dayRoute = (days: number) => `**/admin/dailies/en/${inDays(days)}`;

test("the preview flags each kind of doubt, and only ticked words are set", async ({ editor, page }) => {
  await editor.schedule(inDays(0), "world");
  await editor.play(inDays(0), "slate");
  await editor.schedule(inDays(1), "hello");
  await editor.schedule(inDays(9), "apple");
  await editor.schedule(inDays(30), "jumpy");
  await editor.open();
  const cells = ["Word\tNote", "holly", '"Crane"\t"two\r\nlines"', "\tnone yet", "\u00a0moist ", "MOIST", "mnago", "bitch", "jumpy", "cat", "apple", "night", ""];
  await editor.preview(inDays(0), cells.join("\r\n"));
  await expect(editor.rows).toHaveText([
    /HOLLYIn play 1 player has begun/,
    /CRANEHas a word/,
    /Blank/,
    /MOIST$/,
    /MOISTRepeat It is also pasted/,
    /MNAGOTypo/,
    /BITCHBlocked/,
    /JUMPYRepeat It is also the word for/,
    /catCannot be used/,
    /APPLEAlready set/,
    /NIGHT$/,
  ]);
  expect(await page.content()).not.toMatch(/WORLD|HELLO/);
  await expect(editor.button("Set 2 words")).toBeVisible();
  await page.getByRole("checkbox", { name: "HOLLY" }).check();
  await page.getByRole("checkbox", { name: "MNAGO" }).check();
  await page.getByRole("checkbox", { name: "NIGHT" }).uncheck();
  await editor.button("Set 3 words").click();
  await expect(editor.status).toHaveText("Set: 3 of 3 words. Left out in the preview: 6.");
  expect(await editor.secrets(inDays(0), inDays(10))).toEqual(["HOLLY", "HELLO", null, "MOIST", null, "MNAGO", null, null, null, "APPLE", null]);
  await editor.button("Back to the calendar").click();
  await expect(editor.button("Paste words")).toBeFocused();
});

test("accents are read as the language's board reads them, and going back keeps the text", async ({ editor, page }) => {
  await editor.open();
  await page.getByLabel("Language").selectOption("fr");
  await editor.preview(inDays(3), "e\u0301cole\nCœur");
  await editor.button("Back").click();
  await editor.button("Preview").click();
  await editor.button("Set 2 words").click();
  await expect(page.getByRole("heading", { name: "Finished" })).toBeFocused();
  expect(await editor.secrets(inDays(3), inDays(4), "fr")).toEqual(["ECOLE", "COEUR"]);
});

test("400 rows are checked, and 401 are refused with the limit", async ({ editor, page }) => {
  await editor.open();
  await editor.preview(inDays(3), "crane\n".repeat(401));
  await expect(page.getByRole("alert")).toHaveText("That is 401 rows. Paste up to 400 at a time.");
  await page.getByLabel("Words", { exact: true }).fill(`${"語".repeat(200)}\n`.repeat(400));
  await editor.button("Preview").click();
  await expect(editor.rows).toHaveCount(400);
});

test("after a lost connection it says which days are set, warns before leaving, and finishes", async ({ editor, page }) => {
  await editor.open();
  await editor.preview(inDays(3), "crane\nslate\nmoist");
  await dropNextReply(page, dayRoute(4));
  await editor.button("Set 3 words").click();
  await expect(editor.status).toHaveText("Set: 1 of 3 words. Not set: 1. Not confirmed: 1.");
  await expect(editor.rows).toHaveText([/CRANE Set$/, /SLATE Not confirmed/, /MOIST Not set$/]);

  const warned = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await warned).type()).toBe("beforeunload");
  await (await warned).dismiss();
  await editor.button("Lock page").click();
  await editor.button("Stay").click();

  await editor.button("Finish the rest").click();
  await expect(editor.status).toHaveText("Set: 3 of 3 words.");
  expect(await editor.secrets(inDays(3), inDays(5))).toEqual(["CRANE", "SLATE", "MOIST"]);
  await editor.button("Lock page").click();
  await expect(page.getByRole("heading", { name: "Enter the key" })).toBeVisible();
});

test("it shows progress, and Stop waits for the day on its way", async ({ editor, page }) => {
  await editor.open();
  await editor.preview(inDays(3), "crane\nslate\nmoist");
  const release = await holdReplies(page, dayRoute(4));
  await editor.button("Set 3 words").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "1");
  await editor.button("Stop").click();
  release();
  await expect(editor.status).toHaveText("Set: 2 of 3 words. Not set: 1.");
  expect(await editor.secrets(inDays(3), inDays(5))).toEqual(["CRANE", "SLATE", null]);
});

test("a day that is begun after the preview is refused, and the others are set", async ({ editor, page }) => {
  await editor.open();
  await editor.preview(inDays(0), "crane\nslate");
  await expect(editor.rows).toHaveCount(2);
  await editor.schedule(inDays(0), "world");
  await editor.play(inDays(0), "moist");
  await editor.button("Set 2 words").click();
  await expect(editor.rows).toHaveText([/CRANE Not set. Someone has begun/, /SLATE Set$/]);
  expect(await editor.secrets(inDays(0), inDays(1))).toEqual(["WORLD", "SLATE"]);
  await editor.button("Check the rest again").click();
  await expect(editor.rows).toHaveText([/CRANEIn play/, /SLATEAlready set/]);
  await page.getByRole("checkbox", { name: "CRANE" }).check();
  await editor.button("Set 1 word").click();
  await expect(editor.status).toHaveText("Set: 1 of 1 word.");
});
