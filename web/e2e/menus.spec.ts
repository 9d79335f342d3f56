import { expect, test } from "./support/fixtures";

test("a new game during play asks first", async ({ game }) => {
  const id = await game.open();
  await game.play("WORLD");
  await game.type("AB");
  await game.menu("New game");
  await game.button("Close").click();
  await game.expectRow(0, "WORLD", "APACA");

  await game.menu("New game");
  const next = await game.load(() => game.button("Start new game").click());
  await game.expectRow(0, "", "");
  await expect(game.key("L")).not.toHaveAttribute("data-state");
  await game.play("JUMPS");
  expect(await game.storedGuesses(next.id)).toEqual(["JUMPS"]);
  expect(await game.storedGuesses(id)).toEqual(["WORLD"]);
});

test("play again starts a game that a reload keeps", async ({ game, page }) => {
  const id = await game.open();
  await game.play("HELLO");
  const next = await game.load(() => game.button("Play again").click());
  expect(next.id).not.toBe(id);
  await expect(game.message).toBeEmpty();
  expect((await game.load(() => page.reload())).id).toBe(next.id);
});

test("giving up asks first, then shows the secret", async ({ game }) => {
  const id = await game.open();
  await game.play("WORLD");
  await game.menu("Give up");
  expect((await game.stored(id)).status).toBe("incomplete");
  await game.button("Give up").click();
  await expect(game.message).toHaveText("You lost! HELLO");
  await expect(game.dialog).toHaveCount(0);
});

for (const [choice, rules] of [
  ["Hard", { difficulty: "hard" }],
  ["Ultra", { difficulty: "ultra" }],
  ["Any five letters", { dictionary: false }],
] as const) {
  test(`"${choice}" applies at once before the first guess`, async ({ game }) => {
    await game.practise();
    const next = await game.load(() => game.choose(choice));
    expect(next).toMatchObject(rules);
    await game.play("JUMPS");
    expect(await game.storedGuesses(next.id)).toEqual(["JUMPS"]);
  });
}

test("rules chosen during play wait for the next game, even after a reload", async ({ game, page }) => {
  await game.open();
  await game.play("WORLD");
  await game.choose("Hard", "Any five letters");
  await game.load(() => page.reload());
  await game.play("CRANE", "HELLO");
  const next = await game.load(() => game.button("Play again").click());
  expect(next).toMatchObject({ difficulty: "hard", dictionary: false });
});

test("choosing rules does not replace a game opened from a link", async ({ game }) => {
  const id = await game.open();
  await game.choose("Hard");
  await game.play("WORLD");
  expect(await game.storedGuesses(id)).toEqual(["WORLD"]);
});

test("a hard game says which clue a guess ignores", async ({ game }) => {
  await game.open({ difficulty: "hard" });
  await game.play("HOUSE");
  await game.submit("CRANE");
  await expect(game.message).toHaveText("1st letter must be H");
  await game.expectRow(1, "CRANE", "");
});

test("any five letters are scored without the dictionary", async ({ game }) => {
  await game.open({ dictionary: false });
  await game.submit("ZZLZH");
  await game.expectRow(0, "ZZLZH", "AACAP");
});
