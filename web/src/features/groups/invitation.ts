// Notices a group's link in the address. Unlike the screens of groups, this is in the board's script.

import { stored } from "../../lib/storage";
import { navigate } from "../../ui/history";
import { codeInLink } from "./inviteCode";

const invitation = stored<{ code?: string }>("sessionStorage", "invitation");

/** Moves the code of `/#join=CODE` from the address to the tab's storage, where it outlasts a reload, and returns what is kept there. */
export function takeInviteCode(): string | undefined {
  const code = codeInLink(location.hash);
  if (code !== undefined) {
    invitation.write({ code });
    navigate(location.pathname + location.search, "replace");
  }
  return invitation.read().code;
}

export const forgetInviteCode = () => invitation.write({});
