import { ignoring, type CallOptions } from "@fivesix/client";
import { client } from "../../api/client";
import { ifPlayer } from "../../api/player";
import type { Credential } from "./credential";

/** Asks before replacing a player who has games. The new player's name is known for a token, but not for a code. */
export interface SwitchPrompt {
  newPlayerName?: string;
  answer: (replace: boolean) => void;
}

type Outcome = "signedIn" | "declined" | "invalid";
type Ask = (question: SwitchPrompt) => void;

/** Makes this device the player whom a code or a token belongs to. */
export function signIn(credential: Credential, ask: Ask, call: CallOptions): Promise<Outcome> {
  return "code" in credential ? signInWithCode(credential.code, ask, call) : signInWithToken(credential.token, ask, call);
}

async function signInWithCode(pairing_code: string, ask: Ask, call: CallOptions): Promise<Outcome> {
  if (await mayReplacePlayer(ask, call)) return (await ignoring(client.signIn({ pairing_code }, call), "invalid_pairing_code")) ? "signedIn" : "invalid";
  client.internal.pendingSignIn.write({});
  return "declined";
}

async function signInWithToken(token: string, ask: Ask, call: CallOptions): Promise<Outcome> {
  const owner = await ignoring(client.getPlayer({}, { ...call, token }), "unauthorized");
  if (!owner) return "invalid";
  if (token !== client.player.get().token && !(await mayReplacePlayer(ask, call, owner.name))) return "declined";
  await client.adoptToken(token);
  return "signedIn";
}

async function mayReplacePlayer(ask: Ask, call: CallOptions, newPlayerName?: string) {
  // If that cannot be read, assume that there is something to lose.
  const mayLose = (await ignoring(ifPlayer(() => hasPlayed(call)))) !== null;
  return !mayLose || new Promise<boolean>((answer) => ask({ newPlayerName, answer }));
}

/** Whether the saved player has any games or challenges. */
async function hasPlayed(call: CallOptions) {
  const { games, next_cursor } = await client.listGames({}, call);
  if (next_cursor || games.some(({ status, history }) => status !== "incomplete" || history.length > 0)) return true;
  return (await client.listPuzzles({}, call)).puzzles.length > 0;
}
