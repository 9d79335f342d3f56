import { contentsOf, isInPlay, type PlayState } from "@fivesix/client";
import { clickWithoutFocus, usePlayerToken } from "@fivesix/react";
import { useEffect, useId, useState } from "react";
import { forgetsPlayer } from "../../lib/keeping";
import { storageItem } from "../../lib/storage";
import { EphemeralNote } from "../../ui/EphemeralNote";
import { OwnTabLink } from "../../ui/OwnTabLink";
import { Legend } from "./Legend";
import { text as basicsText } from "messages:game/basics";
import "./help.css";

const welcome = storageItem<{ seen: boolean }>("localStorage", "welcome");

/** How to play, on a card over a first visit's empty board. It leaves the keyboard free, and goes at the first letter. */
export function Welcome({ state, onSignIn }: { state: PlayState; onSignIn: () => void }) {
  const titleId = useId();
  const [isOpen, setIsOpen] = useState(() => !welcome.read().seen);
  // A player who is signed in has played before, even if not in this browser.
  const hasPlayer = Boolean(usePlayerToken());
  const begun = state.hint !== null || state.input.entered.length + state.input.typed.length > 0;
  if (isOpen && (begun || hasPlayer)) setIsOpen(false);

  const shown = isOpen && isInPlay(state.board) && contentsOf(state.board).history.length === 0;
  const seen = shown || !isOpen;
  useEffect(() => {
    if (seen) welcome.write({ seen });
  }, [seen]);

  if (!shown) return null;
  const t = basicsText();
  return (
    <section className="welcome" aria-labelledby={titleId}>
      <h2 id={titleId}>{t.title}</h2>
      <p>{t.goal}</p>
      <Legend />
      <EphemeralNote />
      <div className="welcome-actions" onMouseDown={clickWithoutFocus}>
        {forgetsPlayer ? (
          <OwnTabLink />
        ) : (
          <button className="way-out" onClick={onSignIn}>
            {t.playedBefore} <b>{t.signIn}</b>
          </button>
        )}
        <button className="button primary" onClick={() => setIsOpen(false)}>
          {t.dismiss}
        </button>
      </div>
    </section>
  );
}
