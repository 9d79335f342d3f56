import { expect, inDays, test } from "./support/admin";
import { dropNextReply } from "./support/network";

const today = inDays(0);

test("a word is not in the document until it is asked for", async ({ editor, page }) => {
  await editor.schedule(today, "crane");
  await editor.open();
  await expect(editor.day(today)).toContainText("Scheduled");
  await editor.openDay(today);
  expect(await page.content()).not.toContain("CRANE");
  await editor.button("Show word").click();
  await expect(editor.dialog).toContainText("CRANE");
  await page.keyboard.press("Escape");
  await expect(page.locator("body")).not.toContainText("CRANE");

  await editor.button("Show words").click();
  await expect(editor.day(today)).toContainText("CRANE");
  await editor.button("Next month").click();
  await editor.button("Previous month").click();
  await expect(editor.day(today)).toContainText("Scheduled");
  expect(await page.content()).not.toContain("CRANE");
  await page.getByLabel("Language").selectOption("fr");
  await expect(editor.day(today)).toContainText("Empty");
});

test("a day is set, replaced and cleared by keyboard alone", async ({ editor, page }) => {
  const date = inDays(7);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await editor.open();
  await editor.button("Next month").focus();
  await press("Tab", "ArrowDown", "Enter");
  const opening = new Date(Date.parse(date) - 14 * 3_600_000).toISOString();
  const hour = await page.evaluate((at) => new Date(at).toLocaleTimeString("en", { timeStyle: "short" }), opening);
  await expect(editor.dialog).toContainText(new RegExp(`It opens on .*${hour.replace(/\s/, "\\s")} your time`));
  await press("Tab", ..."cran", "Enter");
  await expect(editor.dialog.getByRole("alert")).toContainText("5");
  await press("e", "Enter");
  await expect(editor.dialog).toContainText("The word is set.");
  expect(await editor.secrets(date)).toEqual(["CRANE"]);

  await press(..."mnago", "Enter");
  await expect(editor.dialog).toContainText(/not in the word list.*would be replaced/);
  await press("Tab", "Tab", "Enter");
  await expect.poll(() => editor.secrets(date)).toEqual(["MNAGO"]);
  await expect(editor.dialog).toContainText("The word is set.");

  await press("Tab", "Tab", "Enter", "Tab", "Tab", "Enter");
  await expect(editor.dialog).toContainText(/no word yet.*is cleared/);
  expect(await editor.secrets(date)).toEqual([null]);
  await press("Escape");
  await expect(editor.day(date)).toBeFocused();
  await expect(editor.day(date)).toContainText("Empty");
});

test("replacing a word in play says who has begun, and the chart has the figures", async ({ editor, page }) => {
  await editor.schedule(today, "crane");
  await editor.open();
  await editor.openDay(today);
  await editor.play(today, "crane");
  await editor.play(today, ..."slate moist holly world hello jumpy".split(" "));
  await editor.play(today, "slate");
  await editor.submitWord("moist");
  await expect(editor.dialog).toContainText("3 players have begun this day. They keep the old word");
  await editor.button("Cancel").click();
  expect(await editor.secrets(today)).toEqual(["CRANE"]);
  await editor.submitWord("moist");
  await editor.button("Replace it now").click();
  await expect(editor.dialog).toContainText("The word is set.");
  expect(await editor.secrets(today)).toEqual(["MOIST"]);

  await page.keyboard.press("Escape");
  await page.getByText("The same as a table").click();
  await expect(page.getByRole("table").getByRole("cell")).toHaveText(["3", "2", "50%"]);
});

test("a lost reply is called neither a success nor a failure", async ({ editor, page }) => {
  await editor.open();
  await editor.openDay(inDays(3));
  await dropNextReply(page, "**/admin/dailies/en/*");
  await editor.submitWord("crane");
  await expect(editor.dialog.getByRole("alert")).toContainText("may or may not have been made");
  await expect(editor.dialog).not.toContainText("The word is set.");
  await page.keyboard.press("Enter");
  await expect(editor.dialog).toContainText("The word is set.");
});
