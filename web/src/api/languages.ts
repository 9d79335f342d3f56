import { send } from "./request";
import type { CallOptions } from "./retry";
import type { Catalog } from "./types";

export const fetchCatalog = (call: CallOptions) => send<Catalog>("/languages", {}, undefined, call);
