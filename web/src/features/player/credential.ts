// What signs a device in: a pairing code (`#pair=`) or a token (`#player=`). Links carry them in the fragment, which
// browsers never send to a server.

import { siteUrl } from "../../lib/site";

export type Credential = { code: string } | { token: string };

export const pairingLink = (code: string) => `${siteUrl()}#pair=${code}`;

export const isSignInLink = (link: string) => /#(pair|player)=/.test(link);

/** Reads a code as people type it, or a whole link. Returns null if the text cannot be either. */
export function parseCredential(typed: string): Credential | null {
  const token = /#player=(\S*)/.exec(typed)?.[1];
  // Text that a header cannot hold is refused here, because fetch would fail on it as if the network were down.
  if (token !== undefined) return /^[\w.~+/=-]{1,255}$/.test(token) ? { token } : null;

  const written = /#pair=([\w-]*)/.exec(typed)?.[1] ?? typed;
  // Crockford's base 32 leaves out the letters that look like 0 and 1, and reads them as those digits.
  const code = written.normalize("NFKC").toUpperCase().replace(/[\s\p{Pd}\p{Cf}]/gu, "").replaceAll("O", "0").replace(/[IL]/g, "1");
  return /^[0-9A-Z]{8}$/.test(code) ? { code } : null;
}
