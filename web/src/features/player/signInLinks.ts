// Signs the device in from the address that it opens, and finishes a sign-in that a reload interrupted.

import type { Call } from "../../api/retry";
import { unansweredCode } from "../../api/signIn";
import { navigate } from "../../ui/history";
import { isSignInLink, readCredential, type Credential } from "./credential";
import { announce } from "./news";
import { signIn, type Question } from "./signIn";

interface Board {
  /** Opens the board for whichever player the device now is. */
  open: () => void;
  onTrouble: Call["onTrouble"];
}

/** Opens the board, once any sign-in link in the address has been dealt with. */
export function followSignInLinks(board: Board) {
  // Pasting a link into an open tab changes only the fragment, so the page is not loaded again.
  addEventListener("hashchange", () => isSignInLink(location.hash) && void followLink(board));
  if (isSignInLink(location.hash)) return void followLink(board);

  board.open();
  const code = unansweredCode();
  if (code) void signInOrSayWhy({ code }, (question) => announce({ question }), () => undefined);
}

async function followLink(board: Board) {
  const { hash, pathname, search } = location;
  navigate(pathname + search, "replace");

  function ask(question: Question) {
    board.open();
    announce({ question });
  }

  const credential = readCredential(hash);
  if (credential) await signInOrSayWhy(credential, ask, board.onTrouble);
  else announce({ banner: "badLink" });
  board.open();
}

async function signInOrSayWhy(credential: Credential, ask: (question: Question) => void, onTrouble: Call["onTrouble"]) {
  const { value } = await signIn(credential, ask, { signal: new AbortController().signal, onTrouble });
  if (value !== "signedIn" && value !== "declined") announce({ banner: "code" in credential ? "badCode" : "badLink" });
}
