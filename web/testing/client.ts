import { daysAgo } from "./dates";

// Where the secret is drawn, tests guess JUMPS and ZESTS, which are allowed but never answers.

/** Six words in the list, none of them HELLO, which is the tests' usual secret. */
export const wrongWords = ["CRANE", "MOIST", "JUMPY", "WORLD", "APPLE", "FIGHT"];

export const widestName = "W".repeat(32);

/** Calls the API without the page, as a player, as the operator or as nobody. Every call but `send` throws if it is refused. */
export class Client {
  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  send(method: string, path: string, body?: object, headers = {}) {
    const authorization = this.token && { Authorization: `Bearer ${this.token}` };
    return fetch(this.url + path, { method, body: JSON.stringify(body), headers: { "Content-Type": "application/json", ...authorization, ...headers } });
  }

  async call(method: string, path: string, body?: object, headers = {}) {
    const reply = await this.send(method, path, body, headers);
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  }

  get = (path: string) => this.call("GET", path);
  post = (path: string, body?: object, headers = {}) => this.call("POST", path, body, headers);
  patch = (path: string, body: object, headers = {}) => this.call("PATCH", path, body, headers);
  delete = (path: string) => this.call("DELETE", path);

  // Players

  async newPlayer(name = "") {
    return new Client(this.url, (await this.post("/players", { name })).token);
  }

  me = () => this.get("/players/me");
  isSignedIn = async () => (await this.send("GET", "/players/me")).status !== 401;
  devices = async () => (await this.get("/players/me/devices")).devices;
  pairingCode = async () => (await this.post("/players/me/pairing-codes")).code;

  async addDevice() {
    return new Client(this.url, (await this.post("/sign-in", { pairing_code: await this.pairingCode() })).token);
  }

  /** Signs this device out from a new one, which is returned. */
  async signOutFromAfar() {
    const { id } = (await this.devices()).find(({ current }) => current);
    const other = await this.addDevice();
    await other.delete(`/players/me/devices/${id}`);
    return other;
  }

  // Games

  games = async () => (await this.get("/players/me/games")).games;
  guessesIn = async (id: string) => (await this.get(`/games/${id}`)).history.map(({ guess }) => guess);
  resign = (id: string) => this.post(`/games/${id}/resign`);

  async guess(id: string, ...guesses: string[]) {
    for (const guess of guesses) await this.post(`/games/${id}/guesses`, { guess });
  }

  /** Creates a game, makes these guesses in it, and returns its id. */
  async play(options: object, ...guesses: string[]): Promise<string> {
    const { id } = await this.post("/games", options);
    await this.guess(id, ...guesses);
    return id;
  }

  // Puzzles

  daily = (date = daysAgo(0), language = "en") => this.get(`/puzzles/daily?date=${date}&language=${language}`);
  playPuzzle = (puzzle: { id: string }, ...guesses: string[]) => this.play({ puzzle_id: puzzle.id }, ...guesses);

  /** Creates a stranger's challenge, whose secret is HELLO unless the options say otherwise. */
  async newChallenge(options = {}, author = "") {
    return (await this.newPlayer(author)).post("/puzzles", { secret: "hello", ...options });
  }

  /** Learns a puzzle's word by giving up under a throwaway player. */
  async secretOf(puzzle: { id: string }): Promise<string> {
    const throwaway = await this.newPlayer();
    return (await throwaway.resign(await throwaway.playPuzzle(puzzle))).secret;
  }

  // Groups

  groups = async () => (await this.get("/players/me/groups")).groups;
  membersOf = async (group: { id: string }) => (await this.get(`/groups/${group.id}`)).members.map(({ name }) => name);

  /** Creates the group Family, unless the options name another, whose owner is a new player called Ann. */
  async newGroup(options = {}) {
    const owner = await this.newPlayer("Ann");
    return { owner, group: await owner.post("/groups", { name: "Family", ...options }) };
  }

  async newMember({ invite_code }: { invite_code: string }, name: string) {
    const member = await this.newPlayer(name);
    await member.post("/groups/join", { invite_code });
    return member;
  }

  // The operator's calls

  schedule = (date: string, secret: string, language = "en") => this.call("PUT", `/admin/dailies/${language}/${date}`, { secret });

  async scheduled(from: string, to = from, language = "en") {
    return (await this.get(`/admin/dailies?language=${language}&from=${from}&to=${to}`)).dailies.map(({ secret }) => secret);
  }
}
