import { within } from "@testing-library/dom";
import { beforeEach, expect, test } from "vitest";
import { inDays, newEditor, textOf } from "../../../../testing/page";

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
