// The link that moves a player to another device. The token travels in the link's fragment, which browsers never
// send to a server.

import { readOwnerOf } from "../../api/players";
import type { Call } from "../../api/retry";
import { savedPlayer, savePlayer, signOut } from "../../api/token";
import { announce } from "./news";

const PREFIX = "#player=";

export const moveLink = (token: string) => location.origin + location.pathname + PREFIX + token;

/** Returns the token in the address, if there is one, and removes it from there. */
export function takeLinkedToken(): string | null {
  if (!location.hash.startsWith(PREFIX)) return null;
  const token = location.hash.slice(PREFIX.length);
  history.replaceState(null, "", location.pathname + location.search);
  return token;
}

export function becomePlayer(token: string) {
  if (token !== savedPlayer().token) signOut("chosen");
  savePlayer({ token });
  announce({ banner: "arrived" });
}

/**
 * Checks the token from a link and becomes its player. If that would replace another player, the page asks first
 * instead. Returns whether the token was taken.
 */
export async function receiveToken(token: string, onTrouble: Call["onTrouble"]): Promise<boolean> {
  const call = { signal: new AbortController().signal, onTrouble };
  // Text that a header cannot hold is refused here, because fetch would fail on it as if the network were down.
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
