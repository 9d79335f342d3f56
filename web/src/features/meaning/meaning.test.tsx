import { expect, test } from "vitest";
import { api, like, openGame, servers, textOf, wrongWords } from "../../../testing/page";

async function winInList(language, secret) {
  const page = await openGame({ language, secret }, { server: servers.variants });
  await page.play(secret);
  return page;
}

test("a lost word's meaning is shown only at the end, and is credited", async () => {
  const page = await openGame({ secret: "tiger" });
  await page.play(...wrongWords.slice(1));
  expect(page.hasButton(/Meaning/)).toBe(false);
  await page.play("CRANE");
  const { senses } = await api.get(`/games/${page.game.id}/definition`);
  expect(textOf(page.button(/Meaning/))).toBe(`TIGER ${senses[0].text} Meaning`);
  expect(page.message).toBe("You lost! TIGER");

  await page.click(/Meaning/);
  expect(page.textsOf("listitem")).toEqual(like(...senses.map(({ text }) => text)));
  expect(page.dialog).toHaveTextContent("Written by a language model");
});

test("a list's own meanings stay text, and are not credited to a model", async () => {
  const page = await winInList("rhymes", "match");
  await page.click(/Meaning/);
  expect(page.textsAt("dialog li p")).toEqual(["a <b>stick</b> that makes fire", "to be alike"]);
  expect(page.textsAt("dialog li i")).toEqual(["noun", "verb"]);
  expect(page.text).not.toContain("language model");
});

test("a list that extends English credits a model only for the meanings that it borrows", async () => {
  const borrowed = await winInList("zoo", "tiger");
  await borrowed.click(/Meaning/);
  expect(borrowed.dialog).toHaveTextContent("Written by a language model");
  expect((await winInList("zoo", "zebra")).textsAt(".meaning > button")).toEqual(["ZEBRA a striped horse Meaning"]);
});

test("a word with no meaning stands alone", async () => {
  expect((await winInList("rhymes", "latch")).textsAt(".word-alone")).toEqual(["The word was LATCH"]);
});
