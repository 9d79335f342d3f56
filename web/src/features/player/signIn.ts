import { ignoring, type CallOptions } from "@fivesix/client";
import { client } from "../../api/client";
import { ifPlayer } from "../../api/player";
import type { Credential, Proof } from "./credential";

/** Asks whether to replace a player who has games, or to play a frame's `guesses` as that player. */
export interface Question {
  newPlayerName?: string;
  guesses?: string[];
  answer: (agreed: boolean) => void;
}

/** "kept" means that the device stays as it was, by choice, and "boardStays" that a frame's board could not be brought. */
export type Outcome = "signedIn" | "already" | "kept" | "boardStays" | "invalid";
type Ask = (question: Question) => void;

const REFUSALS = ["invalid_pairing_code", "invalid_recovery_code", "invalid_passkey"] as const;

const agrees = (ask: Ask, about: Omit<Question, "answer">) => new Promise<boolean>((answer) => ask({ ...about, answer }));

/** Makes this device the player whom a credential belongs to. */
export function signIn(credential: Credential, ask: Ask, call: CallOptions): Promise<Outcome> {
  if ("proof" in credential) return signInWithProof(credential.proof, ask, call);
  return "token" in credential ? signInWithToken(credential.token, ask, call) : arriveFromFrame(credential.frame, ask, call);
}

async function signInWithProof(proof: Proof, ask: Ask, call: CallOptions): Promise<Outcome> {
  const { pendingSignIn } = client.internal;
  const own = await playerWithGames(call);
  if (own) {
    // A code whose response was lost is spent, and can only be sent again.
    const isRetry = proof.pairing_code && proof.pairing_code === pendingSignIn.read().code;
    const owner = isRetry ? UNKNOWN_PLAYER : await ignoring(client.checkCredentials(proof, { ...call, token: null }), ...REFUSALS);
    if (!owner) return "invalid";
    if (owner.id && owner.id === own.id) return "already";
    if (!(await agrees(ask, { newPlayerName: owner.name }))) {
      pendingSignIn.write({});
      return "kept";
    }
  }
  return (await ignoring(client.signIn(proof, call), ...REFUSALS)) ? "signedIn" : "invalid";
}

async function signInWithToken(token: string, ask: Ask, call: CallOptions): Promise<Outcome> {
  const owner = await ignoring(client.getPlayer({}, { ...call, token }), "unauthorized");
  if (!owner) return "invalid";
  const own = await playerWithGames(call);
  if (own && own.id !== owner.id && !(await agrees(ask, { newPlayerName: owner.name }))) return "kept";
  await client.adoptToken(token);
  return "signedIn";
}

/** A frame that forgets makes a new player at each visit. If this tab has one already, theirs is the streak, and only the board moves. */
async function arriveFromFrame({ token, gameId }: { token: string; gameId: string }, ask: Ask, call: CallOptions): Promise<Outcome> {
  if (!(await playerWithGames(call))) return signInWithToken(token, ask, call);
  const framed = gameId ? await ignoring(client.getGame({ id: gameId }, { ...call, token })) : undefined;
  if (!framed?.history.length) return "kept";

  const { puzzle_id, difficulty, hints_used } = framed;
  if (!puzzle_id || (await client.getPuzzle({ id: puzzle_id }, call)).game?.history.length) return "boardStays";
  const guesses = framed.history.map((row) => row.guess);
  if (!(await agrees(ask, { guesses }))) return "kept";
  const { id } = await client.createGame({ puzzle_id, difficulty }, call);
  for (const [row, guess] of guesses.entries()) {
    // Hints count in a result, so they come along.
    if (row < hints_used) await client.takeHint({ id }, call);
    await client.makeGuess({ id, guess, turn: row + 1 }, call);
  }
  return "kept";
}

const UNKNOWN_PLAYER = { id: "", name: "" };

/** The saved player, if they have any games or challenges to lose. If that cannot be read, they are taken to have some. */
async function playerWithGames(call: CallOptions) {
  const player = await ignoring(ifPlayer(async () => (await hasPlayed(call)) && client.getPlayer({}, call), call));
  return player === undefined ? UNKNOWN_PLAYER : player;
}

async function hasPlayed(call: CallOptions) {
  const { games, next_cursor } = await client.listGames({ board_count: "any" }, call);
  if (next_cursor || games.some(({ status, history }) => status !== "incomplete" || history.length > 0)) return true;
  return (await client.listPuzzles({}, call)).puzzles.length > 0;
}
