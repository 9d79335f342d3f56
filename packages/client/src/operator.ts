// The routes under /admin. They are apart from the client, so that no player downloads them.

import type { ClientOptions } from "./client.ts";
import { operatorRoutes } from "./routes.ts";
import { newIdempotencyKey, sendTo, serverOf, type Methods } from "./send.ts";
import type { CallOptions } from "./transport.ts";

export interface OperatorOptions extends Pick<ClientOptions, "url" | "fetch" | "maxRetries"> {
  /** The operator's key, unless each call gives it as its `token`. */
  key?: string;
}

export function createOperator({ key, maxRetries, ...options }: OperatorOptions) {
  const server = serverOf(options);
  const method = (route: string) => (params = {}, call?: CallOptions) => sendTo(server, route, params, { maxRetries, token: key, idempotencyKey: newIdempotencyKey(), ...call });
  return Object.fromEntries(Object.entries(operatorRoutes).map(([name, route]) => [name, method(route)])) as unknown as Methods<keyof typeof operatorRoutes>;
}
