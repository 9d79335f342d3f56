import { expect, type APIRequestContext } from "@playwright/test";

interface Rules {
  difficulty: string;
  dictionary: boolean;
  language: string;
  word_length: number;
  max_attempts: number;
}

export interface StoredGame extends Rules {
  id: string;
  status: string;
  secret: string | null;
  history: { guess: string }[];
  puzzle_id?: string;
}

export interface Puzzle extends Rules {
  id: string;
  date: string | null;
  number: number | null;
}

/** Calls the API without the page, as one player or as nobody. */
export class Client {
  readonly request;
  readonly api;
  readonly token;

  constructor(request: APIRequestContext, api: string, token?: string) {
    this.request = request;
    this.api = api;
    this.token = token;
  }

  send(method: string, path: string, data?: object) {
    const headers = this.token ? { Authorization: `Bearer ${this.token}` } : undefined;
    return this.request.fetch(this.api + path, { method, headers, data });
  }

  get<T>(path: string) {
    return this.#json<T>("GET", path);
  }

  post<T>(path: string, data?: object) {
    return this.#json<T>("POST", path, data);
  }

  me() {
    return this.get<{ id: string; name: string }>("/players/me");
  }

  async games() {
    return (await this.get<{ games: StoredGame[] }>("/players/me/games")).games;
  }

  async newPlayer(name = "") {
    const { token } = await this.post<{ token: string }>("/players", { name });
    return new Client(this.request, this.api, token);
  }

  async play(options: object, ...guesses: string[]) {
    const { id } = await this.post<StoredGame>("/games", options);
    for (const guess of guesses) await this.post(`/games/${id}/guesses`, { guess });
    return id;
  }

  /** Learns a puzzle's word by giving up under a throwaway player. */
  async secretOf(puzzle: Puzzle) {
    const throwaway = await this.newPlayer();
    const id = await throwaway.play({ puzzle_id: puzzle.id });
    return (await throwaway.post<{ secret: string }>(`/games/${id}/resign`)).secret;
  }

  async #json<T>(method: string, path: string, data?: object) {
    const reply = await this.send(method, path, data);
    await expect(reply).toBeOK();
    return (await reply.json()) as T;
  }
}
