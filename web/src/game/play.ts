// The state of play, outside React: what is typed, what is on its way to the server, and what came back.

import { createGame, newIdempotencyKey, readGame, readOffer, resign, sendGuess } from "../api/client";
import type { Call, Reply, Trouble } from "../api/retry";
import type { Game, Offer, Problem } from "../api/types";
import { stored } from "../storage";
import { text } from "../text";
import { alphabetOf, letterFor } from "./alphabet";
import { edit } from "./keys";
import { laterOf } from "./rows";
import { nearestOnOffer, type Rules } from "./rules";

/** Input that the server has not yet accepted. */
interface Draft {
  typed: string[];
  /** Set from the moment `typed` is sent until the server answers. */
  pending: { key: string; row: number } | null;
  /** Keys pressed during a request, played in order once it is answered. */
  waiting: string[];
}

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
}

const MAX_WAITING_KEYS = 100;
const EMPTY_DRAFT: Draft = { typed: [], pending: null, waiting: [] };

// A reload returns to the tab's own game; a new tab takes the last one drawn in any.
const tabGame = stored<{ id: string }>("sessionStorage", "game");
const lastGame = stored<{ id: string }>("localStorage", "game");
// Each tab has its own draft, so two tabs never send different words under one key.
const savedDraft = stored<Draft & { id: string }>("sessionStorage", "draft");

/** Whether a change of rules can swap the game for another with nothing lost. */
export function isUntouched({ game, drawn, pending }: PlayState): boolean {
  return drawn && !pending && (!game || (game.status === "incomplete" && game.history.length === 0));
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
  };
  #listeners = new Set<() => void>();
  #request = new AbortController();

  getState = () => this.#state;

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** Opens the linked game, else the last one drawn, else a new one. */
  open(linkedId: string | null, rules: Rules) {
    const drawnId = tabGame.read().id ?? lastGame.read().id;
    const id = linkedId || drawnId;
    if (!id) return this.start(rules);

    const { id: draftId, ...draft } = savedDraft.read();
    if (draftId === id) this.#set(draft);
    if (id === drawnId) tabGame.write({ id });
    this.#send(
      async (call) => (await Promise.all([this.#loadOffer(call), readGame(id, call)]))[1],
      (game) => {
        const { pending, typed } = this.#state;
        const arrived = pending && game.history[pending.row]?.guess === typed.join("");
        this.#set({ drawn: id === drawnId });
        this.#show(game, arrived ? { typed: [], pending: null } : {});
        if (this.#state.pending) this.#guess(game, this.#state.pending);
      },
    );
  }

  /** Draws a new game, optionally with letters already in its first row. */
  start(rules: Rules, typed: string[] = []) {
    this.#set({ ...EMPTY_DRAFT, typed, game: null, drawn: true, missing: false, notice: "" });
    this.#send(
      async (call) => {
        const reply = await this.#create(rules, this.#state.offer ?? (await this.#loadOffer(call)), call);
        // The server may have been restarted with less on offer.
        return reply.problem?.status === 400 ? this.#create(rules, await this.#loadOffer(call), call) : reply;
      },
      (game) => {
        tabGame.write({ id: game.id });
        lastGame.write({ id: game.id });
        this.#show(game, { typed: typed.slice(0, game.word_length) });
      },
    );
  }

  giveUp() {
    const { game } = this.#state;
    if (game?.status !== "incomplete") return;
    this.#set(EMPTY_DRAFT);
    this.#send((call) => resign(game.id, call));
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

  #create(rules: Rules, offer: Offer, call: Call) {
    const { language, wordLength, maxAttempts } = nearestOnOffer(rules, offer);
    const variant = language && { language: language.code, word_length: wordLength, max_attempts: maxAttempts };
    return createGame({ difficulty: rules.difficulty, dictionary: rules.dictionary, ...variant }, call);
  }

  #guess(game: Game, pending: NonNullable<Draft["pending"]>) {
    this.#set({ pending, notice: "" });
    this.#send(
      (call) => sendGuess(game.id, this.#state.typed.join(""), pending.key, call),
      (next) => this.#show(next, { typed: [], pending: null }),
    );
  }

  /** Makes one request at a time: a new one abandons the last. */
  #send(request: (call: Call) => Promise<Reply<Game>>, accept = (game: Game) => this.#show(game)) {
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.#set({ busy: true, trouble: null });

    request({ signal, onTrouble: (trouble) => this.#set({ trouble }) }).then(
      (reply) => {
        this.#set({ busy: false, trouble: null });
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
    this.#set({ game, notice: "", ...(game.status === "incomplete" ? draft : EMPTY_DRAFT) });
  }

  #set(change: Partial<PlayState>) {
    this.#state = { ...this.#state, ...change };
    const { game, typed, pending, waiting } = this.#state;
    if (game) savedDraft.write({ id: game.id, typed, pending, waiting });
    this.#listeners.forEach((listener) => listener());
  }
}
