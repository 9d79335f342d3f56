// The group or the invitation that a link or the ending has opened.

import { createStore } from "@fivesix/client";
import { clearInviteCode, takeInviteCode } from "../features/groups/invitation";
import { isSignInLink } from "../features/player/credential";

export const shownGroup = createStore<{ groupId?: string; date?: string; boardCount?: number; inviteCode?: string } | null>(null);

export function handleInviteLinks() {
  function follow() {
    const inviteCode = takeInviteCode();
    if (inviteCode !== undefined) shownGroup.set({ inviteCode });
  }

  follow();
  addEventListener("hashchange", follow);
}

export function closeGroup() {
  // A sign-in link that is pasted into this tab closes every dialog, but does not decline the invitation.
  if (!isSignInLink(location.hash)) clearInviteCode();
  shownGroup.set(null);
}
