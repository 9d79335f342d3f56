import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_INPUT, wordOf } from "./input.ts";
import { reducer } from "./reducer.ts";
import { INITIAL_STATE } from "./state.ts";

const settings = { seed: 56, numRuns: 1000 };
const WORD_LENGTH = 2;
const puzzle = { id: "p", date: null, language: "en", word_length: WORD_LENGTH, max_attempts: 99 };
const unbegun = { kind: "unbegun", puzzle, difficulty: "normal" };
const opening = { type: "open", opened: { source: { kind: "puzzle", id: "p" }, rules: {} }, board: { kind: "blank" }, input: NO_INPUT, hint: null };
const KEYS = ["A", "B", "C", "Enter", "Enter", "Backspace"];
const NETWORK_MOVES = ["arrive", "answer", "reload", "refetch"];

const gameAfter = (words, status = "incomplete") => ({
  id: "g",
  puzzle_id: "p",
  status,
  word_length: WORD_LENGTH,
  max_attempts: 99,
  history: words.map((guess) => ({ guess })),
});

/** A page and a server that accepts every word, with a network between them that moves only when it is told to. */
class Simulation {
  state = { ...INITIAL_STATE, board: unbegun, opened: opening.opened };
  request = null;
  keysMade = 0;
  /** The words that the server has scored, by idempotency key. This is null until the puzzle is begun. */
  scored = null;
  /** For each idempotency key, the words that the page showed, down to that one, when it was entered. */
  seen = new Map();

  play(move) {
    if (!KEYS.includes(move)) return this[move]();
    this.dispatch({ type: "key", key: move });
    const { board, input } = this.state;
    const last = input.entered.at(-1);
    const scored = board.game?.history.map(({ guess }) => guess) ?? [];
    if (last && !this.seen.has(last.key)) this.seen.set(last.key, [...scored, ...input.entered.map(wordOf)]);
  }

  dispatch(action) {
    const { state, effect } = reducer(this.state, action, { key: `key${this.keysMade++}`, now: this.keysMade * 1000 });
    this.state = state;
    this.request = effect ?? this.request;
  }

  get words() {
    return [...(this.scored?.values() ?? [])];
  }

  /** The request reaches the server, perhaps not for the first time. Returns the reply. */
  arrive() {
    if (!this.request) return;
    const { type, word } = this.request;
    if (type === "load") {
      const board = this.scored ? { kind: "game", game: gameAfter(this.words) } : unbegun;
      return { type: "boardLoaded", board, input: NO_INPUT, hint: null };
    }
    this.scored ??= new Map();
    if (type === "begin") return { type: "moveSucceeded", game: gameAfter(this.words) };
    if (!this.scored.has(word.key)) {
      if (word.row !== this.scored.size) return { type: "requestFailed", key: word.key, error: { code: "wrong_turn" } };
      this.scored.set(word.key, wordOf(word));
      expect(this.words).toEqual(this.seen.get(word.key));
    }
    return { type: "moveSucceeded", key: word.key, game: gameAfter(this.words.slice(0, word.row + 1)) };
  }

  /** The request reaches the server, and its reply reaches the page. */
  answer() {
    const reply = this.arrive();
    this.request = null;
    if (reply) this.dispatch(reply);
  }

  reload() {
    const { board, input } = this.state;
    this.state = INITIAL_STATE;
    this.dispatch({ ...opening, board, input });
  }

  refetch() {
    this.dispatch({ type: "refetch" });
  }

  playElsewhere() {
    this.scored ??= new Map();
    this.scored.set(`elsewhere${this.scored.size}`, "ZZ");
  }
}

function simulate(moves) {
  const simulation = new Simulation();
  for (const move of moves) simulation.play(move);
  while (simulation.request) simulation.answer();
  return simulation;
}

/** What the keys would do if the server answered at once. */
function playedAtOnce(keys) {
  const words = [];
  let row = "";
  for (const key of keys) {
    if (key === "Backspace") row = row.slice(0, -1);
    else if (key !== "Enter") row = (row + key).slice(0, WORD_LENGTH);
    else if (row.length === WORD_LENGTH && !words.includes(row)) {
      words.push(row);
      row = "";
    }
  }
  return { words, row };
}

const movesFrom = (...moves) => fc.array(fc.constantFrom(...moves), { maxLength: 80, size: "max" });

test("slow replies, lost replies and reloads never lose, repeat or reorder a word", () => {
  const property = fc.property(movesFrom(...KEYS, ...NETWORK_MOVES), (moves) => {
    const { words, state } = simulate(moves);
    expect({ words, row: state.input.typed.join("") }).toEqual(playedAtOnce(moves.filter((move) => KEYS.includes(move))));
  });
  fc.assert(property, settings);
});

// The simulated server checks each word that it scores against the board that the page showed.
test("while another device plays too, a word is scored only below the rows that the player saw, and nothing is left unsent", () => {
  const property = fc.property(movesFrom(...KEYS, ...KEYS, ...NETWORK_MOVES, "playElsewhere"), (moves) => {
    expect(simulate(moves).state).toMatchObject({ phase: "idle", input: { entered: [] } });
  });
  fc.assert(property, settings);
});

const anyEvent = fc.constantFrom(
  ...[...KEYS, ...KEYS].map((key) => ({ type: "key", key })),
  opening,
  ...["playerChanged", "refetch", "askForHint", "giveUp"].map((type) => ({ type })),
  { type: "hintLoaded", hint: { suggestion: "AB" } },
  { type: "boardLoaded", board: unbegun, input: NO_INPUT, hint: null },
  ...[gameAfter([]), gameAfter(["AB"]), gameAfter(["AB"], "win")].flatMap((game) => [
    { type: "boardLoaded", board: { kind: "game", game }, input: NO_INPUT, hint: null },
    { type: "savedElsewhere", saved: { board: { kind: "game", game }, input: NO_INPUT, hint: null } },
    { type: "moveSucceeded", key: "key", game },
  ]),
  ...["game_not_found", "game_finished", "wrong_turn", "not_valid_word"].map((code) => ({ type: "requestFailed", key: "key", error: { code } })),
);

test("in any order of events, the machine waits only for a request that it made, and guesses only for the next row", () => {
  const property = fc.property(fc.array(anyEvent, { maxLength: 60, size: "max" }), (actions) => {
    let state = INITIAL_STATE;
    for (const action of [opening, ...actions]) {
      const before = JSON.parse(JSON.stringify(state));
      const { state: next, effect } = reducer(state, action, { key: "key", now: 0 });
      expect(state).toEqual(before);
      state = next;

      const { phase, board, input } = state;
      if (phase === "idle") expect(input.entered).toEqual([]);
      else if (phase !== before.phase) expect(effect).toBeDefined();
      if (effect?.type !== "guess") continue;
      const { letters, row } = effect.word;
      expect([letters.length, row, board.game.status]).toEqual([WORD_LENGTH, board.game.history.length, "incomplete"]);
    }
  });
  fc.assert(property, { ...settings, numRuns: 300 });
});
