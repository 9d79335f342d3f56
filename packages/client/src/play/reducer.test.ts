import { describe, expect, test } from "vitest";
import { NO_INPUT } from "./input.ts";
import { reducer } from "./reducer.ts";
import { INITIAL_STATE } from "./state.ts";

const rules = { word_length: 3 };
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
const today = "2030-06-15";
const open = (source, board = { kind: "blank" }, input = NO_INPUT) => ({ type: "open", opened: { source, rules, date: today }, board, input, hint: null });
const opening = open({ kind: "new", key: "k" });
const loaded = (board, input = {}) => ({ type: "boardLoaded", board, input: { ...NO_INPUT, ...input }, hint: null });
const read = (game, input) => loaded({ kind: "game", game }, input);
const onBoard = (game = gameAfter(), input = {}) => [opening, read(game, input)];
const onPuzzle = [opening, loaded(unbegun)];
const arrived = (game) => ({ type: "moveSucceeded", game });
const failed = (code) => ({ type: "requestFailed", error: { code } });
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
    // A response is to the last request.
    const step = reducer(state, { key: requests.at(-1)?.word?.key, ...action }, { key: `key${index}`, date: action.today ?? today, now: action.now ?? 0 });
    state = step.state;
    if (step.effect) requests.push(step.effect);
  });
  const shown = [...state.input.entered.map(({ letters }) => letters), state.input.typed].map((letters) => letters.join("")).join(".");
  const guesses = requests.filter(({ type }) => type === "guess").map(({ word }) => `${word.letters.join("")} in ${word.row}`);
  return { ...state, state, requests: requests.slice(1), guesses, shown };
}

describe("typing", () => {
  test("a full word is sent for its row, and stays entered until it is accepted", () => {
    expect(run(onBoard(gameAfter("PIG")), keys("cats."))).toMatchObject({ guesses: ["CAT in 1"], shown: "CAT." });
    expect(run(onBoard(), keys("cat."), arrived(gameAfter("CAT")))).toMatchObject({ shown: "", phase: "idle" });
  });

  test("blanks hold places until the row is full, and are then filled in order", () => {
    expect(run(onBoard(), keys("_a_."))).toMatchObject({ shown: "_A_", notice: "tooShort", requests: [] });
    expect(run(onBoard(), keys("_a_cts.")).guesses).toEqual(["CAT in 0"]);
    expect(run(opening, keys("c_t"), read(gameAfter())).shown).toBe("C_T");
  });

  test("the name of another key types nothing", () => {
    expect(run(onBoard(), { type: "key", key: "Shift" }).shown).toBe("");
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
    expect(run(onBoard(), keys("cat..<r."), notAWord)).toMatchObject({ guesses: ["CAT in 0"], shown: "CAT", notPlayed: ["R"] });
  });

  test("a character that counts as two letters types both, as far as the row has room", () => {
    const french = { code: "fr", word_lengths: [], keys: [[..."EOS"]], folds: { s: "S" }, expansions: { œ: "OE" } };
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
    expect(won).toMatchObject({ shown: "", notPlayed: ["DOG"], guesses: ["CAT in 0"] });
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
    expect(run({ ...opening, input: { ...NO_INPUT, typed: [..."TIGER"] } }, loaded(unbegun)).shown).toBe("TIG");
  });

  test("may show the saved copy, on which a word counts only if that copy is current", () => {
    const offline = [open({ kind: "game", id: "g" }, { kind: "game", game: gameAfter("PIG") }), ...keys("cat.")];
    expect(run(offline, read(gameAfter("PIG"))).guesses).toEqual(["CAT in 1"]);
    expect(run(offline, read(gameAfter("PIG", "HEN")))).toMatchObject({ guesses: [], shown: "CAT", notice: "boardChanged" });
  });
});

describe("a word that was entered while the board loaded", () => {
  const daily = open({ kind: "daily" });
  const dailyOf = (date) => ({ ...unbegun, puzzle: { ...puzzle, id: date, date, word_length: 5 } });
  const nextDay = { ...loaded(dailyOf("2030-06-16")), today: "2030-06-16" };

  test("stays with the saved board that was on show", () => {
    const { requests } = run(open({ kind: "daily" }, dailyOf(today)), keys("crane."), nextDay);
    expect(requests).toMatchObject([{ type: "load", source: { kind: "puzzle", id: "2030-06-15" } }]);
  });

  test("stays with the date on which a blank daily was opened, unless it is only the browser's clock that is behind", () => {
    expect(run(daily, keys("crane."), nextDay).requests).toMatchObject([{ type: "load", source: { kind: "daily", date: "2030-06-15" } }]);
    expect(run(daily, keys("crane."), loaded(dailyOf("2030-06-16"))).requests).toMatchObject([{ type: "begin" }]);
  });
});

describe("a refusal", () => {
  test("puts the word back in its row, and names the rows that were behind it until the next word", () => {
    const actions = [onBoard(), keys("cat.dog.he"), notAWord];
    expect(run(...actions)).toMatchObject({ shown: "CAT", notPlayed: ["DOG", "HE"], notice: notAWord.error });
    expect(run(...actions, keys("<"))).toMatchObject({ notPlayed: ["DOG", "HE"], notice: null });
    expect(run(...actions, keys("<r."))).toMatchObject({ notPlayed: [] });
  });

  test("for the wrong turn shows the rows that were missed, and waits for an Enter that comes after they can have been read", () => {
    const actions = [onBoard(), keys("cat."), failed("wrong_turn"), read(gameAfter("PIG", "HEN"))];
    expect(run(...actions)).toMatchObject({ guesses: ["CAT in 0"], shown: "CAT", notice: "boardChanged" });
    const enterAt = (now) => ({ type: "key", key: "Enter", now });
    expect(run(...actions, enterAt(200))).toMatchObject({ guesses: ["CAT in 0"], shown: "CAT" });
    expect(run(...actions, enterAt(1000)).guesses).toEqual(["CAT in 0", "CAT in 2"]);
    expect(run(...actions, keys("<r.")).guesses).toEqual(["CAT in 0", "CAR in 2"]);
  });

  test("of a game that has ended elsewhere fetches its ending", () => {
    const actions = [onBoard(), keys("cat."), failed("game_finished")];
    expect(run(...actions).requests.at(-1)).toMatchObject({ type: "load", source: { kind: "game", id: "g" } });
    expect(run(...actions, read({ ...gameAfter("PIG"), status: "win" }))).toMatchObject({ shown: "", notPlayed: ["CAT"] });
  });

  test("of an unknown game says that it is missing, and names the word on the next board too", () => {
    const actions = [onBoard(), keys("cat."), failed("game_not_found")];
    expect(run(...actions)).toMatchObject({ board: { kind: "missing" }, notPlayed: ["CAT"] });
    expect(run(...actions, opening).notPlayed).toEqual(["CAT"]);
  });
});

describe("an unbegun puzzle", () => {
  const begun = (...words) => arrived({ ...gameAfter(...words), puzzle_id: "p" });

  test("is begun at the chosen difficulty, and then gets the guess", () => {
    const { requests } = run(onPuzzle, { type: "pickDifficulty", difficulty: "hard" }, keys("cat."), begun());
    expect(requests).toMatchObject([
      { type: "begin", board: { puzzle, difficulty: "hard" } },
      { type: "guess", word: requests[0].word },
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
    expect(run(onPuzzle, { type: "askForHint" }, begun()).requests).toMatchObject([{ type: "begin" }, { type: "hint", rows: 0 }]);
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
    expect(run(onBoard(game, input))).toMatchObject({ requests: [], shown: "CAT", notPlayed: ["D"] });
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
    expect(requests).toMatchObject([{ type: "guess" }, { type: "resign", rows: 1 }]);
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

test("a change of player closes the board, and names its words", () => {
  expect(run(onBoard(), keys("cat.dog."), { type: "playerChanged" })).toMatchObject({ board: { what: "player" }, notPlayed: ["CAT", "DOG"], phase: "idle" });
});
