import { useState } from "react";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/forms";
import { useCloseOnPlayerChange } from "../../ui/useCloseOnPlayerChange";
import { SignInDialog } from "../player/SignInDialog";
import { inviteLink } from "./inviteCode";
import { text } from "messages:game/groups";

/** For an invitee who plays in another browser: sign in here, or copy the link, which has been removed from the URL. */
export function OtherBrowserDialog({ code, onClose }: { code: string | null; onClose: () => void }) {
  const [signingIn, setSigningIn] = useState(false);
  const t = text().elsewhere;
  useCloseOnPlayerChange(onClose);
  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>{t.about}</p>
      <button className="button primary" onClick={() => setSigningIn(true)}>
        {t.signIn}
      </button>
      {code && <LinkField link={inviteLink(code)} hint={t.orOpen} />}
      {signingIn && <SignInDialog onClose={() => setSigningIn(false)} />}
    </Dialog>
  );
}
