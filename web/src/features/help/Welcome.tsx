import { useEffect, useId, useState } from "react";
import { savedPlayer } from "../../api/token";
import { storageItem } from "../../lib/storage";
import { EphemeralNote } from "../../ui/EphemeralNote";
import { clickWithoutFocus } from "../../ui/focus";
import { contentsOf, isInPlay } from "../game/board/board";
import { rowsOfInput, type PlayState } from "../game/play/state";
import { basicsText } from "./basicsText";
import { Legend } from "./Legend";
import "./help.css";

const welcome = storageItem<{ seen: boolean }>("localStorage", "welcome");

/** A player who is signed in has played before, even if not in this browser. */
const isFirstVisit = () => !welcome.read().seen && !savedPlayer().token;

/** How to play, on a card over a first visit's empty board. It leaves the keyboard free, and goes at the first letter. */
export function Welcome({ state }: { state: PlayState }) {
  const titleId = useId();
  const [isOpen, setIsOpen] = useState(isFirstVisit);
  const begun = state.hint !== null || rowsOfInput(state).some(({ letters }) => letters.length > 0);
  if (isOpen && begun) setIsOpen(false);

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
      <button className="button primary" onMouseDown={clickWithoutFocus} onClick={() => setIsOpen(false)}>
        {t.dismiss}
      </button>
    </section>
  );
}
