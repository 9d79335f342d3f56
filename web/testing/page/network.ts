// A browser's connection to the real server, which a test can watch and break.

import { nextTask, settle, track } from "./settle";

export const GUESS = /^POST \/games\/.*\/guesses$/;
export const NEW_PLAYER = /^POST \/players$/;

/** Long enough for a request that has failed once to be sent again, and for one that has failed often. */
const FIRST_RETRY_MS = 500;
const ANY_RETRY_MS = 5000;

export interface Exchange {
  /** Such as "GET /puzzles/daily?language=en". This is what the patterns below are matched against. */
  line: string;
  headers: Record<string, string>;
  body?: object;
  /** What the server answered, if it accepted the request. */
  reply?: object;
}

/** Stands between the page and the server. `forward` passes the request on, to another server if one is given. */
type Handler = (forward: (origin?: string) => Promise<Response>) => Promise<Response> | Response;

const failure = () => new TypeError("Failed to fetch");

export class Network {
  readonly log: Exchange[] = [];
  readonly openStreams = new Set<AbortController>();
  /** The patterns of the routes that no request has matched. A test that ends with one has not done what it meant to. */
  readonly unmatched = new Set<RegExp>();
  /** The site's one cookie, as a header. */
  cookie = "";
  #routes: { pattern: RegExp; handler: Handler }[] = [];

  constructor(readonly advanceClocks: (ms: number) => void) {}

  /** The requests so far that match. */
  sent(pattern = /./) {
    return this.log.filter(({ line }) => pattern.test(line));
  }

  /** Handles matching requests until the returned function is called, which also lets the page try again. */
  route(pattern: RegExp, handler: Handler) {
    const remove = this.#add(pattern, handler);
    return async () => {
      remove();
      this.advanceClocks(ANY_RETRY_MS);
      await settle();
    };
  }

  /** Handles the next matching request alone. */
  routeOnce(pattern: RegExp, handler: Handler) {
    const remove = this.#add(pattern, (forward) => {
      remove();
      return handler(forward);
    });
  }

  /** Fails matching requests, or all requests and open streams, until the returned function is called. */
  disconnect(pattern?: RegExp) {
    if (!pattern) for (const stream of this.openStreams) stream.abort();
    return this.route(pattern ?? /./, () => Promise.reject(failure()));
  }

  /** Lets the server handle the next matching request, breaks the connection in place of its reply, and lets the page try again. */
  loseReply(pattern: RegExp) {
    this.routeOnce(pattern, async (forward) => {
      await forward();
      void track(nextTask().then(() => this.advanceClocks(FIRST_RETRY_MS)));
      throw failure();
    });
  }

  /** Lets the server handle matching requests, but keeps their replies from the page until the returned function is called. */
  holdReplies(pattern: RegExp) {
    let release: (value?: unknown) => void;
    const released = new Promise((resolve) => (release = resolve));
    const remove = this.#add(pattern, async (forward) => (await Promise.all([forward(), released]))[0]);
    return () => {
      remove();
      release();
      return settle();
    };
  }

  /** Lets the server handle the next matching request, whose reply never comes. */
  withholdReply(pattern: RegExp) {
    this.routeOnce(pattern, (forward) => forward().then(() => new Promise(() => {})));
  }

  /** The page's `fetch`. Once `unloaded` is aborted, nothing more reaches the page. */
  async fetch(url: URL, { signal, ...init }: RequestInit, unloaded: AbortSignal) {
    const path = url.pathname + url.search;
    const exchange: Exchange = { line: `${init.method ?? "GET"} ${path}`, headers: { ...init.headers }, body: init.body && JSON.parse(init.body) };
    this.log.push(exchange);

    // Node's fetch does not take jsdom's signals.
    const ended = new AbortController();
    const aborted = new Promise<never>((_, reject) => signal?.addEventListener("abort", () => reject(signal.reason)));
    aborted.catch(() => ended.abort());
    unloaded.addEventListener("abort", () => ended.abort());
    const forward = (origin = url.origin) => track(this.#send(origin + path, init, exchange, ended));

    const route = this.#routes.findLast(({ pattern }) => pattern.test(exchange.line));
    this.unmatched.delete(route?.pattern);
    return Promise.race([route ? route.handler(forward) : forward(), aborted]).finally(() => unloaded.aborted && new Promise(() => {}));
  }

  /** Resolves only when the body has arrived too, unless that is a stream of events. */
  async #send(url: string, init: RequestInit, exchange: Exchange, ended: AbortController) {
    const response = await fetch(url, { ...init, headers: { ...init.headers, Origin: new URL(url).origin, Cookie: this.cookie }, signal: ended.signal });
    this.cookie = response.headers.get("Set-Cookie")?.split(";")[0] ?? this.cookie;
    if (response.headers.get("Content-Type")?.startsWith("text/event-stream")) {
      this.openStreams.add(ended);
      ended.signal.onabort = () => this.openStreams.delete(ended);
      return response;
    }
    const body = await response.text();
    if (response.ok && body) exchange.reply = JSON.parse(body);
    return new Response(body || null, response);
  }

  #add(pattern: RegExp, handler: Handler) {
    const route = { pattern, handler };
    this.#routes.push(route);
    this.unmatched.add(pattern);
    return () => void (this.#routes = this.#routes.filter((other) => other !== route));
  }
}
