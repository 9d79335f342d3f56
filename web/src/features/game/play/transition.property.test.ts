import fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY_DRAFT } from "./draft";
import { draftOf, INITIAL_STATE } from "./state";
import { transition } from "./transition";

const settings = { seed: 56, numRuns: 1000 };
const WORD_LENGTH = 2;
const puzzle = { id: "p", date: null, language: "en", word_length: WORD_LENGTH, max_attempts: 99 };
const unbegun = { kind: "unbegun", puzzle, difficulty: "normal" };
const opening = { type: "open", source: { kind: "puzzle", id: "p" }, rules: {} };
const KEYS = ["A", "B", "C", "Enter", "Enter", "Backspace"];

const gameAfter = (words, status = "incomplete") => ({
  id: "g",
  puzzle_id: "p",
  status,
  word_length: WORD_LENGTH,
  history: words.map((guess) => ({ guess })),
});

/** A page and a server that accepts every word, with a network between them that moves only when it is told to. */
class Simulation {
  state = INITIAL_STATE;
  request = null;
  keysMade = 0;
  /** The words that the server has scored, by idempotency key. This is null until the puzzle is begun. */
  scored = null;

  dispatch(event) {
    const { state, effects } = transition(this.state, event, `key${this.keysMade++}`);
    this.state = state;
    this.request = effects.at(-1) ?? this.request;
  }

  get words() {
    return [...(this.scored?.values() ?? [])];
  }

  /** The request reaches the server, perhaps not for the first time. */
  arrive() {
    if (!this.request) return;
    this.scored ??= new Map();
    const { type, idempotencyKey, word } = this.request;
    if (type !== "guess") return;
    expect(this.scored.get(idempotencyKey) ?? word).toBe(word);
    this.scored.set(idempotencyKey, word);
  }

  /** The request reaches the server, and its reply reaches the page. */
  answer() {
    if (!this.request) return;
    this.arrive();
    this.request = null;
    this.dispatch({ type: "gameArrived", game: gameAfter(this.words) });
  }

  reload() {
    const savedDraft = draftOf(this.state);
    this.state = INITIAL_STATE;
    this.dispatch(opening);
    this.request = null;
    this.dispatch({ type: "boardArrived", board: this.scored ? { kind: "game", game: gameAfter(this.words) } : unbegun, savedDraft });
  }
}

/** What the keys would do if the server answered at once. */
function playedAtOnce(keys) {
  const words = [];
  let row = "";
  for (const key of keys) {
    if (key === "Backspace") row = row.slice(0, -1);
    else if (key !== "Enter") row = (row + key).slice(0, WORD_LENGTH);
    else if (row.length === WORD_LENGTH) {
      words.push(row);
      row = "";
    }
  }
  return { words, row };
}

test("slow replies, lost replies and reloads never lose, repeat or reorder a word", () => {
  const moves = fc.array(fc.constantFrom(...KEYS, "arrive", "answer", "reload"), { maxLength: 80, size: "max" });
  const property = fc.property(moves, (all) => {
    const simulation = new Simulation();
    simulation.reload();
    for (const move of all) {
      if (KEYS.includes(move)) simulation.dispatch({ type: "key", key: move });
      else simulation[move]();
    }
    while (simulation.request) simulation.answer();
    expect({ words: simulation.words, row: simulation.state.typed.join("") }).toEqual(playedAtOnce(all.filter((move) => KEYS.includes(move))));
  });
  fc.assert(property, settings);
});

const problems = [{ status: 404 }, { status: 409, code: "game_finished" }, { status: 422, code: "not_valid_word" }];
const anyEvent = fc.constantFrom(
  ...[...KEYS, ...KEYS].map((key) => ({ type: "key", key })),
  opening,
  { type: "playerLost" },
  { type: "askForHint" },
  { type: "giveUp" },
  { type: "fillRow", word: "AB" },
  { type: "hintArrived", hint: { suggestion: "AB" } },
  { type: "boardArrived", board: unbegun, savedDraft: EMPTY_DRAFT },
  ...[gameAfter([]), gameAfter(["AB"]), gameAfter(["AB"], "win")].flatMap((game) => [
    { type: "boardArrived", board: { kind: "game", game }, savedDraft: EMPTY_DRAFT },
    { type: "gameArrived", game },
  ]),
  ...problems.flatMap((problem) => [
    { type: "refused", problem, playerChanged: false },
    { type: "hintRefused", problem },
  ]),
);

test("in any order of events, the machine waits only for a request that it made, and guesses only the word in its row", () => {
  const property = fc.property(fc.array(anyEvent, { maxLength: 60, size: "max" }), (events) => {
    let state = INITIAL_STATE;
    for (const event of [opening, ...events]) {
      const before = structuredClone(state);
      const step = transition(state, event, "key");
      expect(state).toEqual(before);
      state = step.state;

      const { phase, board, typed, waiting, hint } = state;
      if (phase.name === "idle") expect(waiting).toEqual([]);
      else expect(hint).not.toBe("coming");
      if (phase.name !== "idle" && phase.name !== before.phase.name) expect(step.effects).not.toEqual([]);
      for (const { word } of step.effects.filter(({ type }) => type === "guess")) {
        expect([word, word.length, board.game.status]).toEqual([typed.join(""), WORD_LENGTH, "incomplete"]);
      }
    }
  });
  fc.assert(property, { ...settings, numRuns: 300 });
});
