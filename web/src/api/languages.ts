import { send } from "./request";
import type { Call } from "./retry";
import type { Offer } from "./types";

export const readOffer = (call: Call) => send<Offer>("/languages", {}, undefined, call);
