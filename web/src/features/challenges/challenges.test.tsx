import { describe, expect, test } from "vitest";
import { api, like, newBrowser, visit } from "../../../testing/page";

const CREATE = /^POST \/puzzles$/;

const challengesOf = async (page) => (await page.player.get("/players/me/puzzles")).puzzles;
const ranking = (page) => page.textsAt("dialog tbody tr");

async function openForm(options?) {
  const page = await visit("/", options);
  await page.menu("Challenge a friend");
  return page;
}

test("a friend plays a chosen word and is ranked, and its author is not", async () => {
  const author = await openForm();
  await author.createChallenge(" Hello ");
  const { value: link, readOnly } = author.field("Link");
  expect(readOnly).toBe(true);
  expect(link).toMatch(/\/\?puzzle=[\w-]+$/);
  expect(link).not.toMatch(/hello/i);

  const friend = await visit(link);
  await friend.play("WORLD", "HELLO");
  await friend.player.patch("/players/me", { name: "<i>Second</i>" });
  await (await api.newPlayer("Third")).playPuzzle(friend.puzzle, "CRANE", "MOIST", "HELLO");
  await (await api.newPlayer("First")).playPuzzle(friend.puzzle, "HELLO");
  await (await api.newPlayer("Last")).playPuzzle(friend.puzzle, "CRANE", "MOIST", "WORLD", "CANDY", "AUDIO", "RADIO");
  await author.goto(link);
  await author.play("HELLO");

  for (const page of [friend, author]) {
    await page.click("Results");
    expect(ranking(page)).toEqual(like("First", "<i>Second</i>", "Third"));
    expect(page.textsAt(".losers li")).toEqual(["Last"]);
    expect(page.dialog).not.toHaveTextContent(/WORLD|CRANE|MOIST/);
  }
});

test("a drawn word is the same for both, and ranks its author", async () => {
  const author = await openForm();
  await author.createChallenge("");
  const friend = await visit(author.field("Link").value);
  await author.click("Play");
  await author.win("JUMPS");
  await friend.play(author.played[1]);
  expect(friend.message).toBe("You win!");
  await author.click("Results");
  expect(ranking(author)).toHaveLength(2);
});

test("a word that cannot be played is refused with its reason, and stays to be edited", async () => {
  const page = await openForm();
  for (const [word, reason] of [
    ["hel1o", "“1” is not a letter in this language."],
    ["he lo", "Use a single word, with no spaces."],
    ["bananas", "The word must have 5 letters."],
  ]) {
    await page.createChallenge(word);
    expect(page.alert).toBe(reason);
    expect(page.field("Your word")).toHaveValue(word);
  }
  expect(page.network.sent(/^POST \/puzzles$/)).toEqual([]);
});

test.each([true, false])("a typo is pointed out and leaves no challenge, when the dictionary is %s", async (dictionary) => {
  const page = await openForm({ settings: { dictionary } });
  await page.createChallenge("mnago");
  expect(page.alert).toContain("MNAGO is not in the word list");
  await page.click("Correct it");
  expect(page.field("Your word")).toHaveFocus();
  await page.createChallenge("mango");
  expect(page.hasField("Link")).toBe(true);
  expect(await challengesOf(page)).toMatchObject([{ secret: "MANGO", dictionary }]);
});

test("both sides are told the terms, and the friend is told the author", async () => {
  const author = await openForm();
  await author.select("Language", "Español");
  await author.select("Difficulty", "Hard");
  await author.pick("Allow hints");
  await author.createChallenge("mnago");
  await author.click("Keep it");
  expect(author.textsOf("listitem")).toEqual(["Español", "Hard", "No hints", "Unlisted word"]);
  const [{ expires_at }] = await challengesOf(author);
  expect(author.dialog).toHaveTextContent(`It lasts until ${new Date(expires_at).toLocaleDateString("en", { dateStyle: "medium" })}`);
  await author.player.patch("/players/me", { name: "<b>Ada</b>" });

  const terms = ["De parte de <b>Ada</b>", "Español", "Difícil", "Sin pistas", "Palabra fuera de la lista"];
  const friend = await visit(author.field("Link").value);
  expect(friend.textsOf("listitem")).toEqual(terms);
  await friend.play("ZZZZZ");
  await friend.reload();
  expect(friend.played).toEqual(["ZZZZZ"]);
  expect(friend.textsOf("listitem")).toEqual(terms);
});

describe("one challenge is made", () => {
  async function expectOneChallenge(page) {
    expect(page.hasField("Link")).toBe(true);
    expect(await challengesOf(page)).toHaveLength(1);
  }

  test("by a double tap", async () => {
    const page = await openForm();
    const release = page.network.holdReplies(CREATE);
    await page.doubleClick("Create link");
    await release();
    await expectOneChallenge(page);
  });

  test("when the reply is lost", async () => {
    const page = await openForm();
    page.network.loseReply(CREATE);
    await page.createChallenge("hello");
    await expectOneChallenge(page);
  });

  test("by asking again after closing the dialog on a request", async () => {
    const page = await openForm();
    page.network.withholdReply(CREATE);
    await page.createChallenge("hello");
    await page.click("Close");
    await page.menu("Challenge a friend");
    await page.createChallenge("hello");
    await expectOneChallenge(page);
  });
});

test("the list follows its author to another device, a page at a time, with who has played", async () => {
  const author = await api.newPlayer();
  const oldest = await author.post("/puzzles", { secret: "crane" });
  await (await api.newPlayer()).playPuzzle(oldest, "CRANE");
  for (let count = 0; count < 20; count++) await author.post("/puzzles", {});
  const page = await openForm({ player: await author.addDevice() });
  expect(page.textsOf("listitem")).toHaveLength(20);
  await page.click("Show more");
  expect(page.textsOf("listitem").slice(20)).toEqual(like(/CRANE.*English.*1 played/));
  expect(page.hasButton("Show more")).toBe(false);
  await page.click(/^CRANE/);
  expect(page.field("Link")).toHaveValue(`${api.url}/?puzzle=${oldest.id}`);
});

test("an author deletes a challenge, even if the reply is lost", async () => {
  const page = await openForm();
  await page.createChallenge("hello");
  page.network.loseReply(/^DELETE/);
  await page.click("Delete");
  expect(await challengesOf(page)).toHaveLength(1);
  await page.click("Delete");
  expect(page.dialogs).toHaveLength(1);
  expect(page.dialog).not.toHaveTextContent("HELLO");
  expect(await challengesOf(page)).toEqual([]);
});

test("a friend in mid-game plays on after the author has left", async () => {
  const author = await api.newPlayer();
  const page = await visit(`/?puzzle=${(await author.post("/puzzles", { secret: "hello" })).id}`);
  await page.play("WORLD");
  await author.delete("/players/me");
  await page.reload();
  await page.play("HELLO");
  expect(page.message).toBe("You win!");
});

test("the dialog opens before the languages have arrived", async () => {
  const page = newBrowser();
  const reconnect = page.network.disconnect(/^GET \/languages/);
  await page.goto("/");
  await page.menu("Challenge a friend");
  expect(page.dialog).toHaveTextContent("Choose a word");
  await page.wait(1000);
  expect(page.textsOf("status")).toEqual(like("Loading"));
  await reconnect();
  expect(page.field("Your word")).toBeEnabled();
});
