// Moving to another device. The token travels in a link's fragment, which browsers never send to a server.

import { readOwnerOf } from "../api/players";
import type { Call } from "../api/retry";
import { announce } from "./news";
import { forgetPlayer, savedPlayer, savePlayer } from "./saved";

const PREFIX = "#player=";

export const moveLink = (token: string) => location.origin + location.pathname + PREFIX + token;

/** The token in the address, if any, which is removed at once. */
export function takeLinkedToken(): string | null {
  if (!location.hash.startsWith(PREFIX)) return null;
  const token = location.hash.slice(PREFIX.length);
  history.replaceState(null, "", location.pathname + location.search);
  return token;
}

export function becomePlayer(token: string) {
  if (token !== savedPlayer().token) forgetPlayer();
  savePlayer({ token });
  announce({ banner: "arrived" });
}

/** Checks a linked token and takes it, unless that needs asking. Says whether it was taken. */
export async function receiveToken(token: string, onTrouble: Call["onTrouble"]): Promise<boolean> {
  const call = { signal: new AbortController().signal, onTrouble };
  // A header cannot hold just any text, and fetch would fail as if the network were down.
  const owner = /^[\w.~+/=-]{1,255}$/.test(token) && (await readOwnerOf(token, call)).value;
  if (!owner) {
    announce({ banner: "badLink" });
    return false;
  }
  const saved = savedPlayer().token;
  if (saved && saved !== token && (await readOwnerOf(saved, call)).problem?.status !== 401) {
    announce({ newcomer: { name: owner.name, token } });
    return false;
  }
  becomePlayer(token);
  return true;
}
