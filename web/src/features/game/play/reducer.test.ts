import { describe, expect, test } from "vitest";
import { NO_INPUT } from "./input";
import { reducer } from "./reducer";
import { INITIAL_STATE, isPristine, rowsOfInput } from "./state";

const rules = { difficulty: "normal", dictionary: true, wordLength: 3, maxAttempts: 6 };
const puzzle = { id: "p", date: null, language: "en", word_length: 3, max_attempts: 6 };
const unbegun = { kind: "unbegun", puzzle, difficulty: "normal" };
const hint = { suggestion: "DOG", remaining: 2 };

const gameAfter = (...words) => ({
  id: "g",
  status: "incomplete",
  word_length: 3,
  max_attempts: 6,
  history: words.map((guess) => ({ guess, feedback: "AAA" })),
});

/** In these strings "." is Enter and "<" is Backspace. */
const keys = (text) => [...text].map((key) => ({ type: "key", key: { ".": "Enter", "<": "Backspace" }[key] ?? key }));
const opening = { type: "open", source: { kind: "practice" }, rules };
const loaded = (board, input = {}, type = "boardLoaded") => ({ type, board, input: { ...NO_INPUT, ...input }, hint: null });
const read = (game, input, type) => loaded({ kind: "game", game }, input, type);
const onBoard = (game = gameAfter(), input = {}) => [opening, read(game, input)];
const onPuzzle = [opening, loaded(unbegun)];
const arrived = (game) => ({ type: "moveSucceeded", game });
const failed = (code, playerChanged = false) => ({ type: "requestFailed", problem: { code }, playerChanged });
const notAWord = failed("not_valid_word");
const giveUp = { type: "giveUp" };

/**
 * Plays the actions in order. Returns the last state, its input as it is rendered, with a full stop after each entered
 * row, and every request but the first, which loads the board.
 */
function run(...actions) {
  let state = INITIAL_STATE;
  const requests = [];
  actions.flat().forEach((action, index) => {
    const step = reducer(state, action, { idempotencyKey: `key${index}`, today: action.today ?? "2030-06-15" });
    state = step.state;
    if (step.effect) requests.push(step.effect);
  });
  const shown = rowsOfInput(state).map(({ letters, entered }) => letters.join("") + (entered ? "." : "")).join("");
  const guesses = requests.filter(({ type }) => type === "guess").map(({ word }) => `${word.letters.join("")} in ${word.row}`);
  return { ...state, state, requests: requests.slice(1), guesses, shown };
}

describe("typing", () => {
  test("a full word is sent for its row, and stays entered until it is accepted", () => {
    expect(run(onBoard(gameAfter("PIG")), keys("cats."))).toMatchObject({ guesses: ["CAT in 1"], shown: "CAT." });
    expect(run(onBoard(), keys("cat."), arrived(gameAfter("CAT")))).toMatchObject({ shown: "", phase: "idle" });
  });

  test("Enter refuses a short word, each time, but not an empty row", () => {
    expect(run(onBoard(), keys(".ca.."))).toMatchObject({ requests: [], shown: "CA", notice: "tooShort", errorCount: 2 });
  });

  test("a word that is on the board is refused, whether it is scored or only entered", () => {
    expect(run(onBoard(gameAfter("CAT")), keys("cat."))).toMatchObject({ requests: [], shown: "CAT", notice: "alreadyTried" });
    expect(run(onBoard(), keys("cat.cat."), arrived(gameAfter("CAT")))).toMatchObject({ guesses: ["CAT in 0"], notice: "alreadyTried" });
  });

  test("Backspace does not reach a word that is on its way, even if that is then refused", () => {
    expect(run(onBoard(), keys("cat.<"))).toMatchObject({ shown: "CAT.", notice: "alreadyEntered" });
    expect(run(onBoard(), keys("cat..<r."), notAWord)).toMatchObject({ guesses: ["CAT in 0"], shown: "CAT", dropped: ["R"] });
  });

  test("a character that counts as two letters types both, as far as the row has room", () => {
    const french = { code: "fr", word_lengths: [], keyboard_rows: ["EOS"], folds: { s: "S" }, expansions: { œ: "OE" } };
    const offered = [opening, { type: "catalogLoaded", catalog: { languages: [french], max_attempts: [] } }];
    const board = read({ ...gameAfter(), language: "fr" });
    expect(run(offered, board, keys("sœ")).shown).toBe("SOE");
    expect(run(offered, board, keys("ssœ")).shown).toBe("SSO");
    expect(run(offered, keys("œs"), board).shown).toBe("OES");
  });

  test("no more words can be entered than the board has rows", () => {
    expect(run(onBoard({ ...gameAfter("PIG"), max_attempts: 3 }), keys("cat.dog.hen.")).shown).toBe("CAT.DOG.");
  });

  test("a finished game takes no keys, and names the words that were waiting", () => {
    const won = run(onBoard(), keys("cat.dog."), arrived({ ...gameAfter("CAT"), status: "win" }), keys("pig."));
    expect(won).toMatchObject({ shown: "", dropped: ["DOG"], guesses: ["CAT in 0"] });
  });
});

describe("a board that is loading", () => {
  test("shows what is typed, and plays it if the game is as empty as it looked", () => {
    expect(run(opening, keys("cat.do"))).toMatchObject({ shown: "CAT.DO", requests: [] });
    expect(run(opening, keys("cat.do"), read(gameAfter()))).toMatchObject({ shown: "CAT.DO", guesses: ["CAT in 0"] });
  });

  test.each([
    ["has rows", gameAfter("PIG")],
    ["is of another length", { ...gameAfter(), word_length: 2 }],
  ])("plays nothing if the game %s", (_, game) => {
    const held = run(opening, keys("cat.dog."), read(game));
    expect(held).toMatchObject({ requests: [], shown: "CAT".slice(0, game.word_length), notice: "boardChanged" });
  });

  test("cuts carried letters to the length of a shorter game", () => {
    expect(run({ ...opening, carriedLetters: [..."TIGER"] }, loaded(unbegun)).shown).toBe("TIG");
  });

  test("may show the saved copy, on which a word counts only if that copy is current", () => {
    const offline = [opening, read(gameAfter("PIG"), {}, "cachedBoardFound"), ...keys("cat.")];
    expect(run(offline, read(gameAfter("PIG"))).guesses).toEqual(["CAT in 1"]);
    expect(run(offline, read(gameAfter("PIG", "HEN")))).toMatchObject({ guesses: [], shown: "CAT", notice: "boardChanged" });
  });
});

describe("a word that was entered while the board loaded", () => {
  const daily = { ...opening, source: { kind: "daily" }, rules };
  const dailyOf = (date) => ({ ...unbegun, puzzle: { ...puzzle, id: date, date, word_length: 5 } });
  const nextDay = { ...loaded(dailyOf("2030-06-16")), today: "2030-06-16" };

  test("stays with the saved board that was on show", () => {
    const { requests } = run(daily, loaded(dailyOf("2030-06-15"), {}, "cachedBoardFound"), keys("crane."), nextDay);
    expect(requests).toMatchObject([{ type: "load", source: { kind: "puzzle", id: "2030-06-15" } }]);
  });

  test("stays with the date on which a blank daily was opened, unless it is only the browser's clock that is behind", () => {
    expect(run(daily, keys("crane."), nextDay).requests).toMatchObject([{ type: "load", source: { kind: "date", date: "2030-06-15" } }]);
    expect(run(daily, keys("crane."), loaded(dailyOf("2030-06-16"))).requests).toMatchObject([{ type: "begin" }]);
  });

  test("stays with the rules under which it was entered", () => {
    expect(run(daily, keys("crane."), { type: "reopen", rules: { ...rules, language: "es" } }).requests).toEqual([]);
  });
});

describe("a refusal", () => {
  test("puts the word back in its row, and names the rows that were behind it until the next key", () => {
    const actions = [onBoard(), keys("cat.dog.he"), notAWord];
    expect(run(...actions)).toMatchObject({ shown: "CAT", dropped: ["DOG", "HE"], notice: notAWord.problem });
    expect(run(...actions, keys("<"))).toMatchObject({ dropped: [], notice: null });
  });

  test("for the wrong turn shows the rows that were missed, and waits for another Enter", () => {
    const actions = [onBoard(), keys("cat."), failed("wrong_turn"), read(gameAfter("PIG", "HEN"))];
    expect(run(...actions)).toMatchObject({ guesses: ["CAT in 0"], shown: "CAT", notice: "boardChanged" });
    expect(run(...actions, keys(".")).guesses).toEqual(["CAT in 0", "CAT in 2"]);
  });

  test("of a game that has ended elsewhere fetches its ending", () => {
    const actions = [onBoard(), keys("cat."), failed("game_finished")];
    expect(run(...actions).requests.at(-1)).toMatchObject({ type: "load", source: { kind: "game", id: "g" } });
    expect(run(...actions, read({ ...gameAfter("PIG"), status: "win" }))).toMatchObject({ shown: "", dropped: ["CAT"] });
  });

  test("of an unknown game says that it is missing, unless the player has changed", () => {
    expect(run(onBoard(), keys("cat."), failed("game_not_found")).board.kind).toBe("missing");
    const changed = run(onBoard(), keys("cat."), failed("game_not_found", true));
    expect([changed.requests.at(-1).source, changed.shown]).toEqual([{ kind: "frontPage" }, "CAT"]);
  });
});

describe("an unbegun puzzle", () => {
  const begun = (...words) => arrived({ ...gameAfter(...words), puzzle_id: "p" });

  test("is begun at the chosen difficulty, and then gets the guess", () => {
    const { requests } = run(onPuzzle, { type: "pickDifficulty", difficulty: "hard" }, keys("cat."), begun());
    expect(requests).toMatchObject([
      { type: "begin", board: { puzzle, difficulty: "hard" } },
      { type: "guess", word: requests[0].firstWord },
    ]);
  });

  test("keeps its chosen difficulty when it is read again", () => {
    expect(run(onPuzzle, { type: "pickDifficulty", difficulty: "hard" }, { type: "refetch" }, loaded(unbegun)).board.difficulty).toBe("hard");
  });

  test("is begun at a difficulty that is chosen while its first word cannot be sent", () => {
    expect(run(onPuzzle, keys("cat."), { type: "pickDifficulty", difficulty: "hard" }).requests.at(-1).board.difficulty).toBe("hard");
  });

  test("holds the guess back if another device has played", () => {
    expect(run(onPuzzle, keys("cat.dog."), begun("PIG"))).toMatchObject({ requests: [{ type: "begin" }], shown: "CAT", phase: "idle" });
  });

  test("is begun before a hint", () => {
    expect(run(onPuzzle, { type: "askForHint" }, begun()).requests).toMatchObject([{ type: "begin" }, { type: "hint", row: 0 }]);
  });

  test("is untouched until a word is entered, and again if that is refused", () => {
    const cases = [keys("cat"), keys("cat."), [...keys("cat."), notAWord]];
    expect(cases.map((actions) => isPristine(run(onPuzzle, actions).state))).toEqual([true, false, true]);
  });
});

describe("saved input", () => {
  const input = { entered: [{ letters: [..."CAT"], key: "saved", row: 1 }], typed: ["D"] };

  test("is sent again under its own key", () => {
    expect(run(onBoard(gameAfter("PIG"), input))).toMatchObject({ requests: [{ word: { key: "saved" } }], shown: "CAT.D" });
  });

  test("is not sent again if it arrived", () => {
    expect(run(onBoard(gameAfter("PIG", "CAT"), input))).toMatchObject({ requests: [], shown: "D" });
  });

  test.each([[gameAfter()], [gameAfter("PIG", "HEN")]])("is shown but not sent if its row is not the next", (game) => {
    expect(run(onBoard(game, input))).toMatchObject({ requests: [], shown: "CAT", dropped: ["D"] });
  });
});

describe("a hint", () => {
  const asked = [...onBoard(), { type: "askForHint" }];

  test("lets typing go on, and lasts until the next row", () => {
    const shown = [...asked, ...keys("cat"), { type: "hintLoaded", hint }];
    expect(run(shown)).toMatchObject({ shown: "CAT", hint });
    expect(run(shown, keys("."), notAWord).hint).toBe(hint);
    expect(run(shown, keys("."), arrived(gameAfter("CAT"))).hint).toBeNull();
  });

  test("is asked for once a turn", () => {
    expect(run(asked, { type: "askForHint" }).requests).toHaveLength(1);
  });

  test("is abandoned by a guess", () => {
    expect(run(asked, keys("cat."), { type: "hintLoaded", hint })).toMatchObject({ hint: null, guesses: ["CAT in 0"] });
  });

  test("is not asked for again on a row that the player has not seen", () => {
    const { requests, hint } = run(asked, failed("wrong_turn"), read(gameAfter("PIG")));
    expect([requests.map(({ type }) => type), hint]).toEqual([["hint", "load"], null]);
  });
});

describe("giving up", () => {
  test("waits for the words that were entered before it", () => {
    const { requests } = run(onBoard(), keys("cat.do"), giveUp, keys("g."), arrived(gameAfter("CAT")));
    expect(requests).toMatchObject([{ type: "guess" }, { type: "resign", afterRows: 1 }]);
  });

  test("goes ahead if one of those is refused", () => {
    expect(run(onBoard(), keys("cat."), giveUp, notAWord).requests.at(-1).type).toBe("resign");
  });

  test("is called off if the game has gone on elsewhere", () => {
    const { requests, notice, input } = run(onBoard(), giveUp, arrived(gameAfter("PIG")));
    expect([requests.length, notice, input]).toEqual([1, "boardChanged", NO_INPUT]);
  });
});

test("an older reply does not undo a later move", () => {
  const later = gameAfter("CAT", "DOG");
  expect(run(onBoard(later), keys("pig."), arrived(gameAfter("CAT"))).board.game).toBe(later);
});

test("losing the player reloads the board, unless a reply is awaited", () => {
  expect(run(onBoard(), { type: "playerLost" }).requests).toMatchObject([{ type: "load" }]);
  expect(run(onBoard(), keys("cat."), { type: "playerLost" }).requests).toMatchObject([{ type: "guess" }]);
});
