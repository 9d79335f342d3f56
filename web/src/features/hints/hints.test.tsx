import { within } from "@testing-library/dom";
import { describe, expect, test } from "vitest";
import { api, like, openChallenge, openGame, servers, textOf } from "../../../testing/page";

const HINT = /^POST \/games\/.*\/hints$/;
const SUGGESTION = /^Try /;

const server = servers.fewAnswers;
const suggested = (page) => textOf(page.button(SUGGESTION)).replace(SUGGESTION, "");

test("a hint is announced, fills the row, and goes with the next guess", async () => {
  const page = await openGame({ secret: "apple" }, { server });
  await page.type("ab");
  expect(page.button("Hint")).toHaveAccessibleDescription(/count/);
  page.button("Hint").focus();
  await page.type("{Enter}");
  expect(page.button(SUGGESTION)).toHaveAccessibleDescription("11 possible words");
  const word = suggested(page);
  expect(page.textsAt("[aria-live]").filter((text) => text.includes(`Try ${word}. 11 possible words`))).toHaveLength(1);
  expect(page.message).toBe("");

  await page.type("{Enter}");
  expect(page.board).toEqual([word]);
  await page.type("{Enter}");
  expect(page.played).toEqual([word]);
  expect(page.hasButton(SUGGESTION)).toBe(false);
  expect(page.hasButton("Hint")).toBe(true);
});

test("a hint begins a puzzle, and shows in its ranking", async () => {
  const page = await openChallenge({}, { server });
  await page.click("Hint");
  expect(page.hasButton(SUGGESTION)).toBe(true);
  await page.play("HELLO");
  await page.click("Results");
  expect(page.textsAt("tbody tr")).toEqual(like("1+ 1 hint"));
  expect(page.screen.getByRole("table")).toHaveAccessibleName(/attempts plus hints/);
  expect(page.dialog).toHaveTextContent("Wins by attempts");
});

test("a challenge that forbids hints has no Hint button, before its game begins or after", async () => {
  const page = await openChallenge({ hints: false });
  expect(page.hasButton("Hint")).toBe(false);
  await page.play("WORLD");
  expect(page.hasButton("Hint")).toBe(false);
});

test("a hint outlasts a busy server", async () => {
  const page = await openGame({}, { server });
  page.network.routeOnce(HINT, () => new Response(null, { status: 503, headers: { "Retry-After": "1" } }));
  await page.click("Hint");
  expect(page.message).toContain("busy");
  await page.wait(1000);
  expect(page.hasButton(SUGGESTION)).toBe(true);
});

test("a slow hint does not hold up play, and is not shown a turn late", async () => {
  const page = await openGame({}, { server });
  const release = page.network.holdReplies(HINT);
  await page.click("Hint");
  await page.play("WORLD");
  await release();
  await page.click("Hint");
  expect(page.button(SUGGESTION)).toHaveAccessibleDescription("1 possible word");
});

test("a hint is kept over a reload, until the next guess", async () => {
  const page = await openGame({ secret: "night" }, { server });
  await page.click("Hint");
  const word = suggested(page);
  expect(suggested(await page.reload())).toBe(word);
  await server.guess(page.game.id, "apple");
  await page.reload();
  expect(page.hasButton("Hint")).toBe(true);
});

test("Hint and its word stay beside a refusal", async () => {
  const page = await openGame({}, { server });
  await page.submit("ZZZZZ");
  await page.click("Hint");
  await page.type("{Enter}");
  expect(page.message).toBe("Not valid word");
  expect(page.hasButton(SUGGESTION)).toBe(true);
});

test("for a name, the hint and the review say that the solver cannot know it", async () => {
  const page = await openGame({ secret: "priya" }, { server });
  await page.click("Hint");
  expect(page.button(SUGGESTION)).toHaveAccessibleDescription(/solver cannot know it/);
  await page.play("APPLE");
  await page.click("Hint");
  expect(page.button("Hint")).toHaveAccessibleDescription(/solver cannot know it/);
  await page.play("PRIYA");
  await page.click("Review");
  expect(page.dialog).toHaveTextContent("solver could not know it");
  expect(page.dialog).not.toHaveTextContent("possible");
});

test("the review shows the field narrowing, turn by turn", async () => {
  const page = await openGame({ secret: "night" }, { server });
  await page.play("APPLE", "FIGHT", "NIGHT");
  await page.click("Review");
  expect(within(page.screen.getByRole("figure")).getAllByRole("listitem").map(textOf)).toEqual(["Start 11", "APPLE 5", "FIGHT 3", "NIGHT 1"]);
  expect(page.textsAt(".turns li")).toEqual(like(/From 11 possible words to 5.*Skill\d+Luck\d+/, /5 .* 3/, /among 3/));
  expect(page.all("[data-tile][data-state]")).toHaveLength(15);
});

test("with the English list, the hint for a plural could be the secret, and the counts only fall", async () => {
  const page = await openGame({ secret: "games" });
  await page.click("Hint");
  expect(await api.post("/games", { secret: suggested(page) })).toMatchObject({ secret_from: "guesses" });

  await page.play("CRANE", "MOIST", "DAMES", "GAMES");
  await page.click("Review");
  const counts = page.textsAt(".funnel b").map((count) => Number(count.replace(",", "")));
  expect(counts).toHaveLength(5);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  expect(counts.at(-1)).toBe(1);
});

describe("among rhymes", () => {
  async function afterCatch(secret) {
    const page = await openGame({ language: "rhymes", secret }, { server: servers.variants });
    await page.play("CATCH");
    return page;
  }

  test("a hint says when its word only rules letters out", async () => {
    const page = await afterCatch("match");
    await page.click("Hint");
    expect(page.button("Try BLIMP")).toHaveAccessibleDescription("5 possible words\nOnly rules letters out");
  });

  test("a hint has nothing to suggest when only a blocked word fits", async () => {
    const page = await afterCatch("ratch");
    await page.click("Hint");
    expect(page.button("Hint")).toHaveAccessibleDescription("The solver has no word to suggest");
  });

  test("the review finds no fault with a winning guess", async () => {
    const page = await afterCatch("match");
    await page.play("MATCH");
    await page.click("Review");
    const winning = page.textsAt(".turns li").at(-1);
    expect(winning).toContain("Skill100");
    expect(winning).not.toContain("would play");
  });
});
