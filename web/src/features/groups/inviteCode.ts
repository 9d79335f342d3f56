import { siteUrl } from "../../lib/site";

export const inviteLink = (code: string) => `${siteUrl()}#join=${code}`;

export const codeInLink = (link: string) => /#join=([\w-]*)/.exec(link)?.[1];

/** Writes a code in fours, which are easier to read out and to type. */
export const formatInviteCode = (code: string) => code.replace(/(.{4})(?=.)/g, "$1-");

/** Reads a code as people type it, or any text that holds its link. Returns null if there is none. */
export function parseInviteCode(typed: string): string | null {
  const written = codeInLink(typed) ?? typed;
  const bare = written.normalize("NFKC").toUpperCase().replace(/[\s\p{Pd}\p{Cf}]/gu, "");
  // Base 32 has no 0, 1 or 8, so each is the letter that it looks like.
  const code = bare.replaceAll("0", "O").replaceAll("1", "I").replaceAll("8", "B");
  return /^[A-Z2-7]{16}$/.test(code) ? code : null;
}
