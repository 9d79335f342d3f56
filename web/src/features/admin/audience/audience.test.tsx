import { expect, test } from "vitest";
import { dateIn, newEditor } from "../../../../testing/page";

test("the chart's table tells new players from returning ones", async () => {
  const page = await newEditor();
  // These two dates are always open.
  const [earlier, later] = ["Etc/GMT+12", "Etc/GMT-12"].map((zone) => dateIn(zone));
  const regular = await page.api.newPlayer();
  for (const date of [earlier, later]) {
    await page.operator.schedule(date, "crane");
    await regular.playPuzzle(await page.api.daily(date), "crane");
    await page.haveBegun(date, "crane");
  }
  await page.unlock();
  await page.wait(24 * 3_600_000);
  await page.openTab("Audience");
  await page.pick("A year");
  await page.click(page.all(".audience summary")[0]);
  expect(page.textsOf("columnheader")).toEqual(["Day", "Players", "New", "Returning"]);
  expect(page.textsOf("cell").slice(-6)).toEqual(["2", "1", "1", "2", "2", "0"]);
  expect(page.textsOf("definition").slice(1)).toEqual(["3", "25%"]);

  await page.select("Language", "fr");
  expect(page.text).toContain("Nobody finished a daily in this period.");
});
