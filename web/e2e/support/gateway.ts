import { once } from "node:events";
import { createServer, request, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { test as base } from "./fixtures";

/** Passes a request on to this origin, less the prefix. */
export function forwardTo(origin: string, prefix = ""): RequestListener {
  return (incoming, reply) => {
    const { url = "", method, headers } = incoming;
    if (!url.startsWith(`${prefix}/`)) return void reply.writeHead(404).end();
    const outgoing = request(origin + url.slice(prefix.length), { method, headers }, (answer) => {
      // If either side breaks off, the other is closed too.
      pipeline(answer, reply.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
    });
    incoming.pipe(outgoing.on("error", () => reply.destroy()));
  };
}

export interface Gateway {
  url: string;
  /** What it does with each request. A test changes this to break the connection, or to put another server behind it. */
  answer: RequestListener;
  dropConnections: () => void;
}

/** Adds a real reverse proxy in front of the server. Unlike `page.route`, it also stands in a service worker's way. */
export const test = base.extend<{ gateway: Gateway }>({
  gateway: async ({ server, origins }, provide) => {
    const listener = createServer((incoming, reply) => gateway.answer(incoming, reply)).listen(0, "127.0.0.1");
    await once(listener, "listening");
    const gateway = {
      url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`,
      answer: forwardTo(server.url),
      dropConnections: () => listener.closeAllConnections(),
    };
    origins.add(gateway.url);
    await provide(gateway);
    listener.close();
    gateway.dropConnections();
  },
});
