// Clues, notes, links, and reports of words.

import { expect, test } from "vitest";
import { Client } from "../../../testing/client";
import { daysAgo, operatorKey, startServer, visit } from "../../../testing/page";

async function startSite() {
  const server = await startServer({ flags: ["--operator-key", operatorKey] });
  return { server, operator: new Client(server.url, operatorKey) };
}

test("a daily shows its clue at once, and its note and link only at the end, all as text", async () => {
  const { server, operator } = await startSite();
  const link = "https://example.com/birds?a=1&b=2";
  await operator.call("PUT", `/admin/dailies/en/${daysAgo(0)}`, { secret: "crane", clue: "<b>A bird</b>", note: "<i>It dances.</i>", link });
  const page = await visit("/", { server });
  expect(page.textsAt(".clue")).toEqual(["Clue <b>A bird</b>"]);
  await page.play("JUMPS");
  expect(page.text).not.toContain("dances");
  await page.play("CRANE");
  expect(page.textsAt(".authors-note p")).toEqual(["<i>It dances.</i>"]);
  expect(page.all(".authors-note a")[0]).toHaveAttribute("href", link);
});

test("a challenge takes a clue and a note", async () => {
  const author = await visit("/");
  await author.menu("Challenge a friend");
  await author.fill("Your word", "hello");
  await author.fill("Clue", "Say hello");
  await author.fill("Note", "Happy birthday");
  await author.click("Create link");
  const friend = await visit(author.field("Link").value);
  expect(friend.textsAt(".clue")).toEqual([expect.stringMatching(/^Clue Say [^h]+$/)]);
  await friend.play("HELLO");
  expect(friend.textsAt(".authors-note")).toEqual(["Happy birthday"]);
});

test("a word is reported in one tap, and thanks are given only once it has arrived", async () => {
  const { server, operator } = await startSite();
  await operator.call("PUT", `/admin/dailies/en/${daysAgo(0)}`, { secret: "crane" });
  const page = await visit("/", { server });
  await page.submit("ZORBS");
  const reconnect = page.network.disconnect();
  await page.click("Report it");
  await page.wait(400);
  await page.wait(800);
  reconnect();
  await page.click("Not sent. Retry");
  expect(page.hasButton("Reported")).toBe(true);

  await page.tap(...Array(5).fill("Backspace"));
  await page.play("CRANE");
  await page.click(/Meaning/, "Report as unfit");
  expect((await operator.get("/admin/word-reports")).words).toMatchObject([{ word: "ZORBS", reports: 1, refusals: 1 }, { word: "CRANE", reports: 1 }]);
});
