import type { Client } from "./client";

/** Nobody is shown a race's word, so this server has only one to draw: HELLO. */
export const raceServer = {
  flags: ["--languages", "hello"],
  lists: { hello: { answers: ["hello"], language: { name: "Greetings", extends: "en" } } },
};

/** A race, as its racers act in it without the page. */
export class Race {
  constructor(
    readonly api: Client,
    readonly id: string,
    readonly racers: Client[] = [],
  ) {}

  /** Makes a race whose first racer hosts it. */
  static async host(api: Client, [first, ...others]: string[], options = {}) {
    const host = await api.newPlayer(first);
    const race = new Race(api, (await host.post("/races", options)).id, [host]);
    for (const name of others) await race.addRacer(name);
    return race;
  }

  get link() {
    return `${this.api.url}/?race=${this.id}`;
  }

  read = (reader = this.api) => reader.get(`/races/${this.id}`);
  join = (racer: Client) => racer.post(`/races/${this.id}/join`);
  leave = (racer = this.racers[0]) => racer.post(`/races/${this.id}/leave`);
  start = () => this.racers[0].post(`/races/${this.id}/start`);
  play = async (racer: Client, ...guesses: string[]) => racer.guess((await this.read(racer)).game_id, ...guesses);
  resign = async (racer = this.racers[0]) => racer.resign((await this.read(racer)).game_id);
  rematch = async () => new Race(this.api, (await this.racers[0].post(`/races/${this.id}/rematch`)).id, [this.racers[0]]);

  async addRacer(name: string) {
    const racer = await this.api.newPlayer(name);
    await this.join(racer);
    this.racers.push(racer);
    return racer;
  }
}
