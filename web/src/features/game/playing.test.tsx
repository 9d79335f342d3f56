import { describe, expect, test } from "vitest";
import { api, newBrowser, openGame, wrongWords } from "../../../testing/page";

test("six empty rows and every key are shown", async () => {
  const page = await openGame();
  expect(page.all("[data-row]")).toHaveLength(6);
  expect(page.textsAt("[data-tile]")).toEqual(Array(30).fill(""));
  expect(page.all("button[data-key]").map(({ dataset }) => dataset.key).sort()).toEqual([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ", "Enter", "Backspace"].sort());
  expect(page.dialog).toBeNull();
});

test("a word is entered on either keyboard, and the keys take the colours of what is known", async () => {
  const page = await openGame();
  const known = () => [..."WOLH"].map((key) => page.key(key).dataset.state);
  await page.tap("W");
  expect(page.board).toEqual(["W"]);
  await page.tap(..."ORLD", "Enter");
  expect(known()).toEqual(["absent", "present", "correct", undefined]);
  await page.submit("LINGO");
  expect(known()).toEqual(["absent", "correct", "correct", undefined]);
  expect(page.board).toEqual(["WORLD APACA", "LINGO PAAAC"]);
  expect(await api.guessesIn(page.game.id)).toEqual(["WORLD", "LINGO"]);
});

test("a row takes five letters and nothing else, and either Backspace removes the last", async () => {
  const page = await openGame();
  await page.type("cR4a-nEFG");
  expect(page.board).toEqual(["CRANE"]);
  await page.type("{Backspace}");
  expect(page.board).toEqual(["CRAN"]);
  await page.tap("Backspace");
  expect(page.board).toEqual(["CRA"]);
});

test("a win shows its message, and ends the input", async () => {
  const page = await openGame();
  await page.play("HELLO");
  expect(page.message).toBe("You win!");
  expect(page.dialog).toBeNull();
  await page.type("{Backspace}crane{Enter}");
  expect(page.board).toEqual(["HELLO CCCCC"]);
  expect(page.message).toBe("You win!");
  expect(page.sentGuesses).toHaveLength(1);
});

test("six wrong guesses show the secret, and end the input", async () => {
  const page = await openGame();
  await page.play(...wrongWords);
  expect(page.screen.getByText("Game over")).toBeVisible();
  expect(page.message).toBe("You lost! HELLO");
  await page.type("{Backspace}hello{Enter}");
  expect(page.played).toEqual(wrongWords);
  expect(page.message).toBe("You lost! HELLO");
  expect(page.sentGuesses).toHaveLength(6);
});

describe("a refused word", () => {
  test("that is unknown stays to be edited", async () => {
    const page = await openGame();
    await page.submit("WORLZ");
    expect(page.message).toBe("Not valid word");
    expect(page.board).toEqual(["WORLZ"]);
    expect(await api.guessesIn(page.game.id)).toEqual([]);
    await page.tap("Backspace", "D", "Enter");
    expect(page.board).toEqual(["WORLD APACA"]);
  });

  test("that is short is not sent, and its message goes with the next word", async () => {
    const page = await openGame();
    await page.submit("WOR");
    expect(page.message).toBe("Not enough letters");
    await page.play("LD");
    expect(page.message).toBe("");
    expect(page.sentGuesses).toMatchObject([{ guess: "WORLD" }]);
  });

  test("that is already on the board is not sent", async () => {
    const page = await openGame();
    await page.play("WORLD", "CRANE");
    await page.submit("WORLD");
    expect(page.message).toBe("You have already tried that word");
    expect(page.typed).toEqual(["WORLD"]);
    expect(page.sentGuesses).toHaveLength(2);
  });

  test("in a hard game says which clue it ignores", async () => {
    const page = await openGame({ difficulty: "hard" });
    await page.play("HOUSE");
    await page.submit("CRANE");
    expect(page.message).toBe("1st letter must be H");
    expect(page.typed).toEqual(["CRANE"]);
  });
});

test("any five letters are scored without the dictionary", async () => {
  const page = await openGame({ dictionary: false });
  await page.submit("ZZLZH");
  expect(page.board).toEqual(["ZZLZH AACAP"]);
});

test.each(["Help", "Settings", "Statistics", "Menu"])("typing does not reach the board behind %s", async (name) => {
  const page = await openGame();
  await page.type("cr");
  await page.click(name);
  await page.type("{Backspace}xyz");
  await page.click("Close");
  expect(page.board).toEqual(["CR"]);
});

describe("a screen reader", () => {
  const LIVE = "[aria-live=polite], [aria-live=assertive], [role=status], [role=alert], [role=log]";

  /** Returns a list that gains whatever is added to a live region, which is what a screen reader says. */
  function listen(page) {
    const heard = [];
    const observer = new page.window.MutationObserver((changes) => {
      const added = changes.flatMap((change) => (change.type === "characterData" ? [change.target] : [...change.addedNodes]));
      heard.push(...added.map(({ textContent }) => textContent).filter(Boolean));
    });
    for (const region of page.all(LIVE)) observer.observe(region, { subtree: true, childList: true, characterData: true });
    return heard;
  }

  test("hears each scored row once", async () => {
    const page = await openGame();
    const regionsSaying = (words) => page.textsAt(LIVE).filter((text) => words.test(text));
    await page.play("WORLD");
    expect(regionsSaying(/W\W+(absent|not in).*O\W+(present|in the|wrong).*L\W+correct/)).toHaveLength(1);
    await page.play("HOUSE");
    expect(regionsSaying(/H\W+correct/)).toHaveLength(1);
  });

  test("hears typed and deleted letters and refusals, even when one repeats", async () => {
    const page = await openGame();
    const heard = listen(page);
    await page.tap("A", "L", "L", "Backspace", "Backspace", "Enter", "Enter");
    expect(heard).toEqual(["A", "L", "L", "L deleted", "L deleted", "Not enough letters", "Not enough letters"]);
  });

  test("finds each key labelled with what is known of it", async () => {
    const page = await openGame();
    await page.play("WORLD");
    const names = { Enter: /enter/i, Backspace: /backspace|delete/i, Q: "Q", L: /^L\W+correct/, O: /^O\W+(present|in the|wrong)/, W: /^W\W+(absent|not in)/ };
    for (const [key, name] of Object.entries(names)) expect(page.key(key)).toHaveAccessibleName(name);
  });
});

test("Space and _ leave blanks, which later letters fill", async () => {
  const page = await openGame();
  await page.type("c_a e");
  expect(page.board).toEqual(["C_A_E"]);
  await page.type("rn{Enter}");
  expect(page.played).toEqual(["CRANE"]);
});

test("a browser's translation is kept off the letters and the secret", async () => {
  const page = await openGame();
  await page.play("WORLD");
  await page.giveUp();
  const words = [...page.all("[data-tile]"), page.key("A").firstChild, ...page.screen.getAllByText(/HELLO/)];
  expect(words.filter((word) => word.getAttribute("translate") !== "no").map((word) => word.outerHTML)).toEqual([]);
});

test("Ctrl+Backspace empties the row", async () => {
  const page = await openGame();
  await page.type("cran{Control>}{Backspace}{/Control}h");
  expect(page.board).toEqual(["H"]);
});

test("a board that takes words before it has loaded is open to a screen reader", async () => {
  const page = newBrowser();
  page.network.holdReplies(/^GET \/games/);
  await page.goto(`/?game=${await api.play({ secret: "hello" })}`);
  await page.type("cr");
  expect(page.textsOf("group", { name: "Row 1" })).toEqual(["CR"]);
  expect(page.textsAt("[data-echo]")).toEqual([expect.stringContaining("R")]);
});
