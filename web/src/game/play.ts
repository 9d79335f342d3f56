// The state of play, outside React: what is typed, what is on its way to the server, and what came back.

import { askForHint, readGame, readOffer, readPuzzle, resign, sendGuess } from "../api/client";
import { newIdempotencyKey } from "../api/request";
import type { Call, Reply, Trouble } from "../api/retry";
import type { Difficulty, Game, Hint, Offer, Problem } from "../api/types";
import { savedPlayer } from "../player/saved";
import { text } from "../text";
import { alphabetOf, letterFor } from "./alphabet";
import { draftFor, EMPTY_DRAFT, saveDraft, type Draft } from "./draft";
import { edit } from "./keys";
import { laterOf } from "./rows";
import type { Rules } from "./rules";
import { begin, dailyGame, forgetGames, frontPageGame, gameOfPuzzle, isBegun, newPracticeGame, practiceGame, remember } from "./sources";

export interface PlayState extends Draft {
  game: Game | null;
  offer: Offer | null;
  /** Whether this page drew the game, rather than opening it from a link. */
  drawn: boolean;
  missing: boolean;
  busy: boolean;
  trouble: Trouble | null;
  notice: string;
  /** Counts refusals, so that the same one twice still shakes the row. */
  refusals: number;
  /** The hint for this turn. */
  hint: Hint | "coming" | null;
}

type Source = (rules: Rules, offer: Offer, call: Call) => Promise<Reply<Game>>;

const MAX_WAITING_KEYS = 100;

/** Whether a change of rules can apply to the game on the board with nothing lost. */
export function isUntouched({ game, drawn, pending }: PlayState): boolean {
  if (!game || pending) return false;
  return game.puzzle_id ? !isBegun(game) : drawn && game.status === "incomplete" && game.history.length === 0;
}

function explain(problem: Problem): string {
  const { code, clue } = problem;
  if (clue) return text.clues[clue.demand](clue.letter, clue.place ?? clue.count ?? 0);
  return code === "not_valid_word" ? text.notices.notAWord : text.notices.refused(problem);
}

export class Play {
  #state: PlayState = {
    ...EMPTY_DRAFT,
    game: null,
    offer: null,
    drawn: false,
    missing: false,
    busy: false,
    trouble: null,
    notice: "",
    refusals: 0,
    hint: null,
  };
  #listeners = new Set<() => void>();
  #request = new AbortController();
  /** Looks for the board's game again, as when the player has changed, or the rules while it was loading. */
  reopen: (rules?: Rules) => void = () => {};

  getState = () => this.#state;

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** Opens what an address's query names, else the front page's game. */
  open(query: string, rules: Rules) {
    const { game, puzzle } = Object.fromEntries(new URLSearchParams(query));
    if (game) this.#load(false, rules, (_rules, _offer, call) => readGame(game, call));
    else if (puzzle) this.#load(false, rules, async (rules, _offer, call) => gameOfPuzzle(await readPuzzle(puzzle, call), rules, call));
    else this.#load(true, rules, frontPageGame);
  }

  openDaily(rules: Rules) {
    this.#load(true, rules, dailyGame);
  }

  openPractice(rules: Rules) {
    this.#load(true, rules, practiceGame);
  }

  /** Draws a new practice game, optionally with letters already in its first row. */
  start(rules: Rules, typed: string[] = []) {
    this.#load(true, rules, newPracticeGame, typed);
  }

  showTrouble = (trouble: Trouble) => this.#set({ trouble });

  /** Drops what belonged to the last player. */
  forget() {
    forgetGames();
    saveDraft(null, EMPTY_DRAFT);
  }

  /** Picks the difficulty of a puzzle that has not been begun. */
  pickDifficulty(difficulty: Difficulty) {
    const { game } = this.#state;
    if (game && !isBegun(game)) this.#set({ game: { ...game, difficulty } });
  }

  giveUp() {
    const { game } = this.#state;
    if (game?.status !== "incomplete") return;
    this.#set(EMPTY_DRAFT);
    this.#send(async (call) => {
      const begun = await begin(game, call);
      return begun.value ? resign(begun.value.id, call) : begun;
    });
  }

  /** Asks for this turn's hint, first beginning the puzzle if need be. Typing goes on meanwhile. */
  askForHint() {
    const { game, busy, hint } = this.#state;
    if (game?.status !== "incomplete" || busy || hint) return;
    if (!isBegun(game)) {
      return this.#send(
        (call) => begin(game, call),
        (begun) => {
          this.#show(begun);
          this.askForHint();
        },
      );
    }
    // The next request abandons this one, which if tried again later would count against another turn.
    const { signal } = this.#request;
    this.#set({ hint: "coming", notice: "" });
    askForHint(game.id, { signal, onTrouble: this.showTrouble }).then(
      ({ value, problem }) => {
        this.#set({ hint: value ?? null, trouble: null });
        if (problem) this.#handle(problem);
      },
      (error: unknown) => {
        if (!signal.aborted) throw error;
      },
    );
  }

  /** Replaces what is typed with a whole word, and leaves sending it to the player. */
  fillRow(word: string) {
    if (!this.#state.busy) this.#set({ typed: [...word], notice: "" });
  }

  /** The one key handler, for both keyboards: Enter, Backspace, or text for `letterFor`. */
  press = (pressed: string) => {
    const { game, offer, busy, typed, waiting } = this.#state;
    // Until there is a game its alphabet is unknown, so text waits as it was typed.
    const key = !game || pressed === "Enter" || pressed === "Backspace" ? pressed : letterFor(pressed, alphabetOf(game, offer));
    if (!key) return;
    if (busy) {
      if (waiting.length < MAX_WAITING_KEYS) this.#set({ waiting: [...waiting, key] });
      return;
    }
    if (game?.status !== "incomplete") return;

    if (key !== "Enter") {
      const edited = edit(typed, key, game.word_length);
      if (edited !== typed) this.#set({ typed: edited, notice: "" });
    } else if (typed.length === game.word_length) {
      this.#guess(game, { key: newIdempotencyKey(), row: game.history.length });
    } else if (typed.length > 0) {
      // An empty row is left in peace: that Enter is the second half of a double press.
      this.#refuse(text.notices.tooShort);
    }
  };

  async #loadOffer(call: Call): Promise<Offer> {
    // If the list is refused, a game can still be played by the server's defaults.
    const offer = (await readOffer(call)).value ?? { languages: [], max_attempts: [] };
    this.#set({ offer });
    return offer;
  }

  #load(drawn: boolean, rules: Rules, find: Source, typed: string[] = []) {
    this.reopen = (next = rules) => this.#load(drawn, next, find);
    this.#set({ ...EMPTY_DRAFT, game: null, drawn, missing: false, notice: "", hint: null });
    this.#send(
      async (call) => {
        const reply = await find(rules, this.#state.offer ?? (await this.#loadOffer(call)), call);
        // The server may have been restarted with less on offer.
        return reply.problem?.status === 400 ? find(rules, await this.#loadOffer(call), call) : reply;
      },
      (game) => {
        const draft = typed.length > 0 ? { ...EMPTY_DRAFT, typed } : draftFor(game);
        this.#show(game, { ...draft, waiting: [...draft.waiting, ...this.#state.waiting] });
        if (this.#state.pending) this.#guess(game, this.#state.pending);
      },
    );
  }

  #guess(game: Game, pending: NonNullable<Draft["pending"]>) {
    this.#set({ pending, notice: "" });
    if (isBegun(game)) {
      return this.#send(
        (call) => sendGuess(game.id, this.#state.typed.join(""), pending.key, call),
        (next) => this.#show(next, { typed: [], pending: null }),
      );
    }
    this.#send(
      (call) => begin(game, call),
      (begun) => {
        // If another device has played meanwhile, its rows are shown before an attempt is spent.
        this.#show(begun, begun.history.length > 0 ? { pending: null, waiting: [] } : {});
        if (this.#state.pending) this.#guess(begun, pending);
      },
    );
  }

  /** Makes one request at a time: a new one abandons the last. */
  #send(request: (call: Call) => Promise<Reply<Game>>, accept = (game: Game) => this.#show(game)) {
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    const { token } = savedPlayer();
    this.#set({ busy: true, trouble: null, ...(this.#state.hint === "coming" && { hint: null }) });

    request({ signal, onTrouble: this.showTrouble }).then(
      (reply) => {
        this.#set({ busy: false, trouble: null });
        if (reply.problem?.status === 404 && token && token !== savedPlayer().token) return this.reopen();
        if (reply.problem) this.#handle(reply.problem);
        else accept(reply.value);

        const { waiting } = this.#state;
        this.#set({ waiting: [] });
        waiting.forEach(this.press);
      },
      (error: unknown) => {
        if (!signal.aborted) throw error;
      },
    );
  }

  #handle(problem: Problem) {
    const { game } = this.#state;
    if (problem.status === 404) {
      this.#set({ ...EMPTY_DRAFT, game: null, drawn: false, missing: true, notice: "" });
    } else if (problem.code === "game_finished" && game && !isBegun(game)) {
      this.reopen();
    } else if (problem.code === "game_finished" && game) {
      // Another tab ended it, or a resignation arrived twice.
      this.#set(EMPTY_DRAFT);
      this.#send((call) => readGame(game.id, call));
    } else {
      // Waiting keys were meant for the next row, unless they begin by correcting this one.
      if (this.#state.waiting.find((key) => key !== "Enter") !== "Backspace") this.#set({ waiting: [] });
      this.#refuse(explain(problem));
    }
  }

  #refuse(notice: string) {
    this.#set({ notice, pending: null, refusals: this.#state.refusals + 1 });
  }

  #show(received: Game, draft: Partial<Draft> = {}) {
    const game = laterOf(this.#state.game, received);
    if (this.#state.drawn) remember(game);
    const hint = game.history.length === this.#state.game?.history.length ? this.#state.hint : null;
    this.#set({ game, hint, notice: "", ...(game.status === "incomplete" ? draft : EMPTY_DRAFT) });
  }

  #set(change: Partial<PlayState>) {
    this.#state = { ...this.#state, ...change };
    if (this.#state.game) saveDraft(this.#state.game, this.#state);
    this.#listeners.forEach((listener) => listener());
  }
}
