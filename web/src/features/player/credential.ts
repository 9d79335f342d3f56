// What signs a device in. Links carry it in the fragment, which browsers never send to a server.

import type { Params } from "@fivesix/client";
import { siteUrl } from "../../lib/site";

/** A pairing code, a recovery code or a passkey's signature. */
export type Proof = Params<"checkCredentials">;

export type Credential = { proof: Proof } | { token: string } | { frame: { token: string; gameId: string } };

const FIELD_BY_LENGTH: Record<number, keyof Proof> = { 8: "pairing_code", 20: "recovery_code" };

export const pairingLink = (code: string) => `${siteUrl()}#pair=${code}`;

export const isSignInLink = (link: string) => /#(pair|recover|player|frame)=/.test(link);

/** Reads a code as people type it, or a whole link. Returns null if the text cannot be either. */
export function parseCredential(typed: string): Credential | null {
  const [, kind, token, gameId = ""] = /#(player|frame)=([^\s&]*)(?:&game=(\S*))?/.exec(typed) ?? [];
  if (token !== undefined) {
    // Text that a header cannot hold is refused here, because fetch would fail on it as if the network were down.
    if (!/^[\w.~+/=-]{1,255}$/.test(token)) return null;
    return kind === "frame" ? { frame: { token, gameId } } : { token };
  }

  const written = /#(?:pair|recover)=([\w-]*)/.exec(typed)?.[1] ?? typed;
  // Crockford's base 32 leaves out the letters that look like 0 and 1, and reads them as those digits.
  const code = written.normalize("NFKC").toUpperCase().replace(/[\s\p{Pd}\p{Cf}]/gu, "").replaceAll("O", "0").replace(/[IL]/g, "1");
  const field = FIELD_BY_LENGTH[code.length];
  return field && /^[0-9A-Z]+$/.test(code) ? { proof: { [field]: code } } : null;
}
