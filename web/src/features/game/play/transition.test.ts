import { describe, expect, test } from "vitest";
import { EMPTY_DRAFT } from "./draft";
import { draftOf, INITIAL_STATE, isUntouched } from "./state";
import { MOST_WAITING_KEYS, transition } from "./transition";

const rules = { difficulty: "normal", dictionary: true, wordLength: 3, maxAttempts: 6 };
const puzzle = { id: "p", date: null, language: "en", word_length: 3, max_attempts: 6 };
const unbegun = { kind: "unbegun", puzzle, difficulty: "normal" };
const hint = { suggestion: "DOG", remaining: 2 };

const gameAfter = (...words) => ({
  id: "g",
  status: "incomplete",
  word_length: 3,
  history: words.map((guess) => ({ guess, feedback: "AAA" })),
});

/** In these strings "." is Enter and "<" is Backspace. */
const keys = (text) => [...text].map((key) => ({ type: "key", key: { ".": "Enter", "<": "Backspace" }[key] ?? key }));
const opening = { type: "open", source: { kind: "practice" }, rules };
const loaded = (board, draft = {}) => ({ type: "boardArrived", board, savedDraft: { ...EMPTY_DRAFT, ...draft } });
const onBoard = (game = gameAfter(), draft = {}) => [opening, loaded({ kind: "game", game }, draft)];
const onPuzzle = [opening, loaded(unbegun)];
const arrived = (game) => ({ type: "gameArrived", game });
const refused = (problem, playerChanged = false) => ({ type: "refused", problem, playerChanged });
const notAWord = refused({ status: 422, code: "not_valid_word" });

/** Plays the events in order. Returns the last state, and every request but the first, which loads the board. */
function run(...events) {
  let state = INITIAL_STATE;
  const requests = [];
  events.flat().forEach((event, index) => {
    const step = transition(state, event, `key${index}`);
    state = step.state;
    requests.push(...step.effects);
  });
  return { ...state, state, requests: requests.slice(1), row: state.typed.join("") };
}

describe("typing", () => {
  test("a full word is sent, and stays in its row until it is accepted", () => {
    const sent = run(onBoard(), keys("cats."));
    expect(sent.requests).toEqual([{ type: "guess", gameId: "g", word: "CAT", idempotencyKey: draftOf(sent.state).pending.key }]);
    expect(sent.row).toBe("CAT");
    expect(run(onBoard(), keys("cat."), arrived(gameAfter("CAT")))).toMatchObject({ row: "", phase: { name: "idle" } });
  });

  test("Enter refuses a short word, each time, but not an empty row", () => {
    expect(run(onBoard(), keys(".ca.."))).toMatchObject({ requests: [], row: "CA", notice: "tooShort", refusals: 2 });
  });

  test("keys pressed while the board loads are played once it has", () => {
    expect(run(opening, keys("ca"), loaded(unbegun)).row).toBe("CA");
  });

  test("a character that counts as two letters types both, as far as the row has room", () => {
    const french = { code: "fr", keyboard_rows: ["EOS"], folds: { s: "S" }, expansions: { œ: "OE" } };
    const offered = [opening, { type: "offerArrived", offer: { languages: [french] } }];
    const board = loaded({ kind: "game", game: { ...gameAfter(), language: "fr" } });
    expect(run(offered, board, keys("sœ")).row).toBe("SOE");
    expect(run(offered, board, keys("ssœ")).row).toBe("SSO");
    expect(run(offered, keys("œs"), board).row).toBe("OES");
  });

  test("letters carried to a shorter game are cut to its length", () => {
    expect(run({ ...opening, carriedLetters: [..."TIGER"] }, loaded(unbegun)).row).toBe("TIG");
  });

  test("only so many keys may wait", () => {
    expect(run(onBoard(), keys("cat." + "a".repeat(500))).waiting).toHaveLength(MOST_WAITING_KEYS);
  });

  test("a finished game takes no keys, not even those that were waiting", () => {
    const won = run(onBoard(), keys("cat.dog."), arrived({ ...gameAfter("CAT"), status: "win" }), keys("pig."));
    expect(won).toMatchObject({ row: "", waiting: [], requests: [{ word: "CAT" }] });
  });
});

describe("a refusal", () => {
  test("keeps the word and drops the keys that were meant for the next row", () => {
    expect(run(onBoard(), keys("cat.do<"), notAWord)).toMatchObject({ row: "CAT", waiting: [], notice: notAWord.problem });
  });

  test("keeps waiting keys that correct the word", () => {
    expect(run(onBoard(), keys("cat.<r."), notAWord).requests).toMatchObject([{ word: "CAT" }, { word: "CAR" }]);
  });

  test("of a game that has ended elsewhere fetches its ending", () => {
    const { requests, row } = run(onBoard(), keys("cat."), refused({ status: 409, code: "game_finished" }));
    expect([requests.at(-1), row]).toEqual([{ type: "read", gameId: "g" }, ""]);
  });

  test("of an unknown game says that it is missing, unless the player has changed", () => {
    expect(run(onBoard(), keys("cat."), refused({ status: 404 })).board.kind).toBe("missing");
    expect(run(onBoard(), keys("cat."), refused({ status: 404 }, true)).requests.at(-1)).toMatchObject({ type: "load", source: opening.source });
  });
});

describe("an unbegun puzzle", () => {
  test("is begun at the chosen difficulty, and then gets the guess under the key that was saved", () => {
    const entered = [...onPuzzle, { type: "pickDifficulty", difficulty: "hard" }, ...keys("cat.")];
    expect(run(entered, arrived(gameAfter())).requests).toMatchObject([
      { type: "begin", board: { puzzle, difficulty: "hard" } },
      { type: "guess", word: "CAT", idempotencyKey: draftOf(run(entered).state).pending.key },
    ]);
  });

  test("holds the guess back if another device has played", () => {
    const held = run(onPuzzle, keys("cat.dog."), arrived(gameAfter("PIG")));
    expect(held).toMatchObject({ requests: [{ type: "begin" }], row: "CAT", phase: { name: "idle" } });
  });

  test("is begun before a hint", () => {
    expect(run(onPuzzle, { type: "askForHint" }, arrived(gameAfter())).requests).toMatchObject([{ type: "begin" }, { type: "hint" }]);
  });

  test("is untouched until a word is entered", () => {
    expect([keys("cat"), keys("cat.")].map((typed) => isUntouched(run(onPuzzle, typed).state))).toEqual([true, false]);
  });
});

describe("a saved draft", () => {
  const draft = { typed: [..."CAT"], pending: { key: "saved", row: 1 }, waiting: ["D"] };

  test("is sent again under its own key", () => {
    expect(run(onBoard(gameAfter("PIG"), draft))).toMatchObject({ requests: [{ word: "CAT", idempotencyKey: "saved" }], waiting: ["D"] });
  });

  test("is not sent again if it arrived", () => {
    expect(run(onBoard(gameAfter("PIG", "CAT"), draft))).toMatchObject({ requests: [], row: "D" });
  });

  test("is shown but not sent if the game has fewer rows than it had", () => {
    expect(run(onBoard(gameAfter(), draft))).toMatchObject({ requests: [], row: "CAT" });
  });
});

describe("a hint", () => {
  const asked = [...onBoard(), { type: "askForHint" }];

  test("lets typing go on, and lasts until the next row", () => {
    const shown = [...asked, ...keys("cat"), { type: "hintArrived", hint }];
    expect(run(shown)).toMatchObject({ row: "CAT", hint });
    expect(run(shown, keys("."), notAWord).hint).toBe(hint);
    expect(run(shown, keys("."), arrived(gameAfter("CAT"))).hint).toBeNull();
  });

  test("is asked for once a turn", () => {
    expect(run(asked, { type: "askForHint" }).requests).toHaveLength(1);
  });

  test("is abandoned by a guess", () => {
    expect(run(asked, keys("cat."), { type: "hintArrived", hint }).hint).toBeNull();
  });
});

test("an older reply does not undo a later move", () => {
  const later = gameAfter("CAT", "DOG");
  expect(run(onBoard(later), keys("pig."), arrived(gameAfter("CAT"))).board.game).toBe(later);
});

test("giving up overtakes a guess that is on its way", () => {
  const { requests, state } = run(onBoard(), keys("cat.do"), { type: "giveUp" });
  expect([requests.at(-1).type, draftOf(state)]).toEqual(["resign", EMPTY_DRAFT]);
});

test("losing the player reloads the board, unless a reply is awaited", () => {
  expect(run(onBoard(), { type: "playerLost" }).requests).toMatchObject([{ type: "load" }]);
  expect(run(onBoard(), keys("cat."), { type: "playerLost" }).requests).toMatchObject([{ type: "guess" }]);
});
