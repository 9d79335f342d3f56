import { expect, test } from "vitest";
import { like, newBrowser, openChallenge, visit } from "../../../testing/page";

const FOR_RESULTS = "Add your name to the results";
const FOR_CHALLENGE = "Sign it with your name";

async function makeChallenge(page) {
  await page.goto("/");
  await page.menu("Challenge a friend");
  await page.createChallenge("hello");
  return page.field("Link").value;
}

test("a name is saved, and markup in it stays text", async () => {
  const name = "<img src=x>Zoë & 李";
  const page = await openChallenge();
  await page.play("HELLO");
  await page.menu("Player");
  await page.fill("Name", name);
  await page.click("Save");
  expect(page.dialog).toHaveTextContent("Saved");
  expect(await page.player.me()).toMatchObject({ name });
  await page.reload();
  await page.click("Results");
  expect(page.dialog).toHaveTextContent(name);
  expect(page.html).not.toContain(FOR_RESULTS);
  await page.click("Close");
  await page.menu("Player");
  expect(page.field("Name")).toHaveValue(name);
});

test("an author is asked for a name beside the link, and the friend sees it", async () => {
  const page = newBrowser();
  const link = await makeChallenge(page);
  await page.fill(FOR_CHALLENGE, " Ada ");
  await page.click("Save");
  expect(page.dialog).toHaveTextContent("Others now see you as Ada.");
  expect((await visit(link)).text).toContain("From Ada");
});

test("an author who declines is not asked again", async () => {
  const page = newBrowser();
  await makeChallenge(page);
  await page.click("No thanks");
  expect(page.hasField(FOR_CHALLENGE)).toBe(false);
  await makeChallenge(page);
  expect(page.hasField(FOR_CHALLENGE)).toBe(false);
});

test("a name given in the results shows in the ranking at once, and is not asked for again", async () => {
  const page = await openChallenge();
  await page.play("HELLO");
  await page.click("Results");
  await page.fill(FOR_RESULTS, "Ada");
  await page.click("Save");
  expect(page.textsAt("tbody tr")).toEqual(like("Ada"));
  expect(page.html).not.toContain(FOR_RESULTS);
});
