// Reads an invite link from the URL. Unlike the rest of this feature, it is in the main chunk.

import { storageItem } from "../../lib/storage";
import { navigate } from "../../ui/history";
import { codeInLink } from "./inviteCode";

const invitation = storageItem<{ code?: string }>("sessionStorage", "invitation");

/** Moves the code of `/#join=CODE` from the URL to session storage, so that it survives a reload. Returns the stored code. */
export function takeInviteCode(): string | undefined {
  const code = codeInLink(location.hash);
  if (code !== undefined) {
    invitation.write({ code });
    navigate(location.pathname + location.search, "replace");
  }
  return invitation.read().code;
}

export const clearInviteCode = () => invitation.write({});
