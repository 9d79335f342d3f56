import { useState } from "react";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/forms";
import { useCloseOnSwitch } from "../../ui/useCloseOnSwitch";
import { SignInDialog } from "../player/SignInDialog";
import { inviteLink } from "./inviteCode";
import { text } from "./text";

/** The two ways for someone whose games are in another browser to join with them. The link is here because it has left the address. */
export function ElsewhereDialog({ code, onClose }: { code: string | null; onClose: () => void }) {
  const [signingIn, setSigningIn] = useState(false);
  const words = text().elsewhere;
  useCloseOnSwitch(onClose);
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.about}</p>
      <button className="button primary" onClick={() => setSigningIn(true)}>
        {words.signIn}
      </button>
      {code && <LinkField link={inviteLink(code)} hint={words.orOpen} />}
      {signingIn && <SignInDialog onClose={() => setSigningIn(false)} />}
    </Dialog>
  );
}
