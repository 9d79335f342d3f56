import { fetchTokenOwner } from "../../api/players";
import type { CallOptions, Reply } from "../../api/retry";
import { clearPendingCode, hasPlayed, redeemCode, revokeToken } from "../../api/signIn";
import { isTokenPrivate, savedPlayer, switchPlayer } from "../../api/token";
import type { Credential } from "./credential";

/** Asks before replacing a player who has games. The new player's name is known for a token, but not for a code. */
export interface SwitchPrompt {
  newPlayerName?: string;
  answer: (replace: boolean) => void;
}

type Outcome = Reply<"signedIn" | "declined" | "invalid">;
type Ask = (question: SwitchPrompt) => void;

/** Makes this device the player whom a code or a token belongs to. */
export function signIn(credential: Credential, ask: Ask, call: CallOptions): Promise<Outcome> {
  return "code" in credential ? signInWithCode(credential.code, ask, call) : signInWithToken(credential.token, ask, call);
}

async function signInWithCode(code: string, ask: Ask, call: CallOptions): Promise<Outcome> {
  const reply = (await mayReplacePlayer(ask, call)) ? await redeemCode(code, call) : null;
  if (reply?.value) switchTo(reply.value.token, "paired");
  clearPendingCode();
  if (!reply) return { value: "declined" };
  if (reply.problem) return reply.problem.code === "invalid_pairing_code" ? { value: "invalid" } : reply;
  return { value: "signedIn" };
}

async function signInWithToken(token: string, ask: Ask, call: CallOptions): Promise<Outcome> {
  const owner = await fetchTokenOwner(token, call);
  if (owner.problem) return owner.problem.status === 401 ? { value: "invalid" } : owner;
  if (token !== savedPlayer().token && !(await mayReplacePlayer(ask, call, owner.value.name))) return { value: "declined" };
  switchTo(token, "linked");
  return { value: "signedIn" };
}

async function mayReplacePlayer(ask: Ask, call: CallOptions, newPlayerName?: string) {
  return !(await hasPlayed(call)) || new Promise<boolean>((answer) => ask({ newPlayerName, answer }));
}

function switchTo(token: string, method: "paired" | "linked") {
  const old = savedPlayer().token;
  if (token === old) return;
  // Ending a token that other browsers may share would sign them out too.
  if (old && isTokenPrivate()) void revokeToken(old, { signal: new AbortController().signal, onRetry: () => undefined });
  switchPlayer(token, method);
}
