import { readOwnerOf } from "../../api/players";
import type { Call, Reply } from "../../api/retry";
import { forgetUnansweredCode, hasPlayed, redeemCode, retireToken } from "../../api/signIn";
import { becomePlayer, isTokenPrivate, savedPlayer } from "../../api/token";
import type { Credential } from "./credential";

/** The question before a player who has played is replaced. A code does not tell whose it is until it is spent. */
export interface Question {
  newcomer?: string;
  answer: (replace: boolean) => void;
}

type Outcome = Reply<"signedIn" | "declined" | "invalid">;
type Ask = (question: Question) => void;

/** Makes this device the player whom a code or a token belongs to. */
export function signIn(credential: Credential, ask: Ask, call: Call): Promise<Outcome> {
  return "code" in credential ? signInWithCode(credential.code, ask, call) : signInWithToken(credential.token, ask, call);
}

async function signInWithCode(code: string, ask: Ask, call: Call): Promise<Outcome> {
  const reply = (await mayReplacePlayer(ask, call)) ? await redeemCode(code, call) : null;
  if (reply?.value) switchTo(reply.value.token, "paired");
  forgetUnansweredCode();
  if (!reply) return { value: "declined" };
  if (reply.problem) return reply.problem.code === "invalid_pairing_code" ? { value: "invalid" } : reply;
  return { value: "signedIn" };
}

async function signInWithToken(token: string, ask: Ask, call: Call): Promise<Outcome> {
  const owner = await readOwnerOf(token, call);
  if (owner.problem) return owner.problem.status === 401 ? { value: "invalid" } : owner;
  if (token !== savedPlayer().token && !(await mayReplacePlayer(ask, call, owner.value.name))) return { value: "declined" };
  switchTo(token, "linked");
  return { value: "signedIn" };
}

async function mayReplacePlayer(ask: Ask, call: Call, newcomer?: string) {
  return !(await hasPlayed(call)) || new Promise<boolean>((answer) => ask({ newcomer, answer }));
}

function switchTo(token: string, arrival: "paired" | "linked") {
  const old = savedPlayer().token;
  if (token === old) return;
  // Ending a token that other browsers may share would sign them out too.
  if (old && isTokenPrivate()) void retireToken(old, { signal: new AbortController().signal, onTrouble: () => undefined });
  becomePlayer(token, arrival);
}
