import { within } from "@testing-library/dom";
import { describe, expect, test } from "vitest";
import { api, like, openGame, textOf, visit } from "../../../testing/page";

test.each([
  ["en", "Help"],
  ["es", "Ayuda"],
  ["fr", "Aide"],
])("each example in %s names its hidden word, and is coloured as the server scores it", async (language, help) => {
  const page = await openGame({ language, dictionary: false });
  await page.click(help);
  const examples = page.screen.getAllByRole("figure");
  expect(examples).toHaveLength(3);
  for (const example of examples) {
    const tiles = within(example).getAllByRole("img");
    const guess = tiles.map(textOf).join("");
    const feedback = tiles.map((tile) => tile.dataset.colour[0].toUpperCase()).join("");
    const id = await api.play({ language, secret: example.querySelector("b").textContent, dictionary: false }, guess);
    expect((await api.get(`/games/${id}`)).history).toMatchObject([{ guess, feedback }]);
  }
});

test("help explains the modes and repeated letters, carries no page hooks, and leads to the setting for colour-blind players", async () => {
  const page = await openGame();
  await page.click("Help");
  expect(page.textsOf("heading", { level: 3 })).toEqual(expect.arrayContaining(like("Daily", "Practice", "Repeated letters")));
  expect(page.dialog.querySelectorAll("[data-row], [data-tile], [data-key], [data-state]")).toHaveLength(0);
  expect(page.dialog).toHaveTextContent("colour-blind");
  await page.click("Open Settings");
  expect(page.screen.getByRole("checkbox", { name: /High contrast/ })).toBeVisible();
});

describe("the card on how to play", () => {
  const firstVisit = true;
  const card = (page) => page.screen.queryByRole("region", { name: "How to play" });

  test("is shown once", async () => {
    const page = await visit("/", { firstVisit });
    expect(card(page)).toHaveTextContent("In the right place");
    await page.click("Got it");
    expect(card(page)).toBeNull();
    expect(card(await page.reload())).toBeNull();
  });

  test.each(["type", "tap"])("goes for good when a player begins to %s, and that letter counts", async (press) => {
    const page = await visit("/", { firstVisit });
    expect(card(page)).toBeVisible();
    await page[press]("J");
    expect(page.board).toEqual(["J"]);
    await page.tap("Backspace");
    expect(page.board).toEqual([]);
    expect(card(page)).toBeNull();
  });

  test("waits for an empty board", async () => {
    const page = await visit(`/?game=${await api.play({ secret: "hello" }, "WORLD")}`, { firstVisit });
    expect(card(page)).toBeNull();
    await page.click("Daily");
    expect(card(page)).toBeVisible();
  });

  test("is not shown to someone who has played with an earlier release", async () => {
    expect(card(await visit("/", { firstVisit, player: await api.newPlayer() }))).toBeNull();
  });
});
