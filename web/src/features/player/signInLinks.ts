// Signs the device in from a link in the URL, and resumes a sign-in that a reload interrupted.

import { ignoring, type RetryReason } from "@fivesix/client";
import { client } from "../../api/client";
import { navigate } from "../../ui/history";
import { isSignInLink, parseCredential, type Credential } from "./credential";
import { notify } from "./notifications";
import { signIn, type Question } from "./signIn";

interface BoardCallbacks {
  /** Opens the board for whichever player the device now is. */
  open: () => void;
  onRetry: (reason: RetryReason) => void;
}

/** Opens the board, once any sign-in link in the URL has been dealt with. */
export function handleSignInLinks(board: BoardCallbacks) {
  // Pasting a link into an open tab changes only the fragment, so the page is not loaded again.
  addEventListener("hashchange", () => isSignInLink(location.hash) && void handleLink(board));
  if (isSignInLink(location.hash)) return void handleLink(board);

  board.open();
  const code = client.internal.pendingSignIn.read().code;
  if (code) void signInOrNotify({ proof: { pairing_code: code } }, (question) => notify({ question }));
}

async function handleLink(board: BoardCallbacks) {
  const { hash, pathname, search } = location;
  navigate(pathname + search, "replace");

  function ask(question: Question) {
    board.open();
    notify({ question });
  }

  const credential = parseCredential(hash);
  if (credential) await signInOrNotify(credential, ask, board.onRetry);
  else notify({ banner: "badLink" });
  board.open();
}

function refusalOf(credential: Credential) {
  if (!("proof" in credential)) return "badLink";
  return credential.proof.recovery_code ? "badRecoveryCode" : "badCode";
}

async function signInOrNotify(credential: Credential, ask: (question: Question) => void, onRetry?: BoardCallbacks["onRetry"]) {
  const outcome = await ignoring(signIn(credential, ask, { onRetry }));
  if (outcome === "already" || outcome === "boardStays") notify({ banner: outcome });
  if (!outcome || outcome === "invalid") notify({ banner: refusalOf(credential) });
}
