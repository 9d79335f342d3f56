// Turns an operation of the spec into a request.

import type { operations } from "./schema.ts";
import { fetchWithRetry, type CallOptions, type Fetch } from "./transport.ts";
import type { Difficulty } from "./types.ts";

type Operation = keyof operations;
type Part<T> = [NonNullable<T>] extends [never] ? unknown : string extends keyof NonNullable<T> ? unknown : NonNullable<T>;
type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : null;
type Responses<Name extends Operation> = operations[Name]["responses"];

type Fields<Name extends Operation> = Part<operations[Name]["parameters"]["path"]> &
  Part<operations[Name]["parameters"]["query"]> &
  Part<Json<operations[Name]["requestBody"]>>;

/** An operation's path parameters, query parameters and body fields, in one object. */
export type Params<Name extends Operation> = [keyof Fields<Name>] extends [never]
  ? Record<string, never>
  : Fields<Name> & ("difficulty" extends keyof Fields<Name> ? { difficulty?: Difficulty | null } : object);

export type Result<Name extends Operation> = Json<Responses<Name>[keyof Responses<Name> & (200 | 201 | 204)]>;

/** A method for each of these operations, by its `operationId`. */
export type Methods<Names extends Operation> = {
  [Name in Names]: Record<string, never> extends Params<Name>
    ? (params?: Params<Name>, call?: CallOptions) => Promise<Result<Name>>
    : (params: Params<Name>, call?: CallOptions) => Promise<Result<Name>>;
};

export interface Server {
  /** With no final slash. */
  url: string;
  fetch: Fetch;
}

export const serverOf = ({ url, fetch = (url, init) => globalThis.fetch(url, init) }: { url: string; fetch?: Fetch }): Server => ({ url: url.replace(/\/+$/, ""), fetch });

/** The solver builds its tables on first use, and the others' responses can be large. */
const timeoutOf = (route: string) => (/hints|analysis/.test(route) ? 30_000 : /export|me\/groups/.test(route) ? 120_000 : 8000);

/** React Native has no `crypto` unless the app adds it. Browsers withhold `randomUUID` from plain HTTP. */
export function newIdempotencyKey(): string {
  const parts = new Uint32Array(4).map(() => Math.random() * 2 ** 32);
  return (globalThis.crypto?.getRandomValues(parts) ?? parts).join("-");
}

/** Makes a value safe to put in a path. An id from a link may be any text, and even an escaped ".." would leave the route. */
export const pathSegment = (value: unknown) => encodeURIComponent(String(value).replace(/[^\p{L}\p{M}\d-]|^$/gu, "_"));

export const authorization = (token?: string | null): Record<string, string> => (token ? { Authorization: `Bearer ${token}` } : {});

/** Calls a route such as "GET /games/{id}", with exactly the token and the key in `call`. */
export function sendTo({ url, fetch }: Server, route: string, params: object, call: CallOptions) {
  const [method = "", template = ""] = route.split(" ");
  const path = template.replace(/{(\w+)}/g, (_, field: string) => pathSegment(params[field as keyof object]));
  const fields = Object.entries(params).filter(([field, value]) => value !== undefined && !template.includes(`{${field}}`));
  const hasBody = method.startsWith("P");
  const query = hasBody ? "" : fields.map(([field, value]) => `${field}=${encodeURIComponent(value as string)}`).join("&");
  const headers = {
    ...(hasBody && { "Content-Type": "application/json" }),
    ...(method === "POST" && call.idempotencyKey && { "Idempotency-Key": call.idempotencyKey }),
    ...authorization(call.token),
  };
  const body = hasBody ? JSON.stringify(Object.fromEntries(fields)) : undefined;
  return fetchWithRetry(fetch, url + path + (query && `?${query}`), { method, headers, body }, { ...call, timeoutMs: call.timeoutMs ?? timeoutOf(route) });
}
